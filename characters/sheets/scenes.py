"""The bridge from rows to the rules and back: open a scene, play it, store what changed."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import replace
from typing import Any

from campaigns.core.act import Act
from campaigns.core.hooks import Hook
from campaigns.core.models import Phase
from campaigns.library.kinds import Listed
from campaigns.library.models import LibraryEntry
from campaigns.members.models.members import Member
from campaigns.rules.dice import Roller
from campaigns.rules.facts import Fact, mentioned
from campaigns.rules.names import Key, fold
from characters.kinds import SKILL
from characters.rules.derive import derive, trimmed
from characters.rules.powers.moments import GROUPS
from characters.rules.powers.settling import settle
from characters.rules.scene import Scene
from characters.rules.sheet import Origin, SheetValue, Skill
from characters.rules.skills import learn
from characters.rules.specs import SkillKind, SkillSpec
from characters.rules.unseen import with_unseen
from characters.sheets.models import FOLLOWS, Sheet, Status


class StoredScene(Scene):
    """A scene whose sheets come from rows, and go back to them when it is stored."""

    def __init__(self, act: Act) -> None:
        campaign = act.campaign
        super().__init__(
            act.house_rules, act.dice, day=campaign.day, circumstances=campaign.circumstances
        )
        self.tries, self.salt = act.record.tries, f"{campaign.key}/{campaign.number}"
        self.act = act
        self.rows: dict[Key, Sheet] = {}
        self._saved: dict[Key, SheetValue] = {}

    def bring(self, rows: Iterable[Sheet]) -> None:
        """Adds these sheets. One that is already in the scene stays as it is."""
        for row in rows:
            if row.key not in self.rows:
                self.rows[row.key] = row
                self._saved[row.key] = self.put(row.value)

    def spend_action(self, key: Key) -> None:
        """Is called before a deed that takes a turn. Outside a fight it does nothing."""

    def close(self, only: Iterable[Member | None] | None) -> None:
        """Ends the scene. With `only`, what was done in it is told to those members alone."""
        self.store(only)

    def store(self, only: Iterable[Member | None] | None = None) -> None:
        """Writes the changed sheets to their rows, and journals the facts.

        A fact about a draft is told to its player alone.
        """
        act, rows = self.act, self.rows
        if self.facts or self.events or any(self[key] is not self._saved[key] for key in rows):
            settle(self)
        for value in [one for key, one in self.sheets.items() if key not in rows]:
            master = rows.get(value.summoner)
            played = {"player": master.player, "borrower": master.borrower} if master else {}
            self.bring([add_sheet(act, value, **played)])
        for key, row in rows.items():
            if self[key] is not self._saved[key]:
                save_sheet(act, row, self[key])
                self._saved[key] = self.put(row.value)
        readers = None if only is None else list(only)
        drafts = {key: row for key, row in rows.items() if row.in_making}
        for fact in with_unseen(self.facts):
            owners = (
                [drafts[w.key].player for w in mentioned(fact) if w.key in drafts] if drafts else []
            )
            act.journal(fact, only=owners or readers)
        for notice in after_scene:
            notice(act, self.facts, rows)
        self.facts.clear()


# Opens the scene of the running fight, which holds every fighter and keeps the turns.
fight_scene: Hook[Callable[[Act], StoredScene]] = Hook()

# Each is told what happened in a scene that is stored, with the rows of its sheets by key.
after_scene: Hook[Callable[[Act, Sequence[Fact], Mapping[Key, Sheet]], None]] = Hook()


@contextmanager
def playing(
    act: Act, *rows: Sheet, dice: Roller | None = None, only: Iterable[Member | None] | None = None
) -> Iterator[StoredScene]:
    """Yields the scene in which the rules change sheets, and stores it unless the block raises.

    The scene holds these sheets, and whoever may earn XP from them: the sources of their effects,
    and claimants. While a fight is on it is that fight's scene, so whatever befalls a fighter is
    tallied, and the turn moves on from one who falls. Blocks do not nest.
    """
    (open_fight,) = fight_scene
    scene = open_fight(act) if act.campaign.phase == Phase.FIGHT else StoredScene(act)
    scene.bring(rows)
    if missing := {key for row in rows for key in _earners(row)} - scene.rows.keys():
        scene.bring(act.rows(Sheet, key__in=missing))
    if not scene.field and any(_reaches_a_group(row, act) for row in rows):
        scene.bring(act.rows(Sheet, status=Status.ACTIVE))
    scene.roller = dice or act.dice
    yield scene
    scene.roller = act.dice
    scene.close(only)


def save_sheet(act: Act, row: Sheet, value: SheetValue) -> None:
    """Writes the columns that differ. It tells the journal nothing."""
    if row.status == Status.ACTIVE:
        value = _with_library_skills(act, value, known=row.skills)
    act.change(row, **Sheet.columns(value))


def add_sheet(act: Act, value: SheetValue, **fields: Any) -> Sheet:
    """Creates the row of a creature, or of a draft unless `status` says otherwise."""
    fields.setdefault("status", Status.CREATURE if value.is_creature else Status.DRAFT)
    if fields["status"] == Status.ACTIVE:
        value = _with_library_skills(act, value, known=value.build.skills)
    return act.create(Sheet, **Sheet.columns(value), **fields)


def enter_play(act: Act, row: Sheet) -> None:
    """Makes a character active. The skills that its profession and traits grant join it now."""
    act.change(row, status=Status.ACTIVE)
    save_sheet(act, row, row.value)


def with_companions(act: Act, rows: Sequence[Sheet]) -> list[Sheet]:
    """Returns these sheets, and after them the creatures that follow them."""
    followers = act.rows(Sheet, FOLLOWS, summoner__in=[row.key for row in rows]) if rows else []
    return [*rows, *(row for row in followers if row not in rows)]


def origin_of(entry: Listed[Any]) -> Origin:
    return Origin(entry.key, entry.revision)


def bring_skill(act: Act, scene: Scene, key: Key, name: str) -> None:
    """Puts the library's skill of this name on the sheet, before the rules use it by name."""
    if not scene[key].build.skill(name):
        for entry in _library_skills(act, [fold(name)]).values():
            learn(scene, key, entry.spec, origin_of(entry))


def _library_skills(act: Act, names: Iterable[str]) -> dict[str, Listed[SkillSpec]]:
    rows = act.rows(LibraryEntry, kind=SKILL.name, folded__in=names, hidden=False)
    return {row.folded: SKILL.read(row) for row in rows}


def _with_library_skills(act: Act, value: SheetValue, known: tuple[Skill, ...]) -> SheetValue:
    """Fills in from the library each granted or newly used skill, which the rules only name."""
    skills = {fold(skill.spec.name): skill for skill in value.build.skills}
    for name, granted in derive(value, act.house_rules).skills.items():
        # The skill of a weapon that is merely carried joins when it is first used.
        if name not in skills and granted.kind is not SkillKind.WEAPON:
            skills[name] = Skill(granted.spec, act.house_rules.new_skill)
    old = {fold(skill.spec.name) for skill in known}
    new = [name for name, skill in skills.items() if name not in old and not skill.origin]
    if not new:
        return value
    for name, entry in _library_skills(act, new).items():
        skills[name] = replace(skills[name], spec=entry.spec, origin=origin_of(entry))
    return trimmed(value.rebuilt(skills=tuple(skills.values())), act.house_rules)


def _reaches_a_group(row: Sheet, act: Act) -> bool:
    """Tells whether it has a power for which, outside a fight, the whole party must be there."""
    return row.in_play and any(
        held.power.whom in GROUPS for held in derive(row.value, act.house_rules).powers.every
    )


def _earners(row: Sheet) -> Iterator[Key]:
    if row.summoner:
        yield row.summoner
    yield from (key for key, _ in row.claims)
    yield from (effect.source.key for effect in row.effects if effect.source)
