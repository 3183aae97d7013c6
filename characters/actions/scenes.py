"""The bridge from rows to the rules and back: open a scene, play it, store what changed."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import replace
from typing import Any

from campaigns.actions.act import Act
from campaigns.hooks import Hook
from campaigns.library import Listed
from campaigns.models.campaign import Phase
from campaigns.models.library import LibraryEntry
from campaigns.models.members import Member
from campaigns.rules.dice import Roller
from campaigns.rules.facts import Fact, mentioned
from campaigns.rules.names import Key, fold
from characters.kinds import SKILL
from characters.models.merit import Merit
from characters.models.sheet import Sheet, Status
from characters.rules import sheet as values
from characters.rules.derive import derive, trimmed
from characters.rules.experience import Merited
from characters.rules.scene import Scene
from characters.rules.skills import learn
from characters.rules.specs import SkillKind, SkillSpec

# Asked while a fight is on, so that what happens beside the turn loop knows the round too.
fight_round: Hook[Callable[[Act], int]] = Hook()

# Told what happened in each scene that is stored, with the rows of its sheets by key.
after_scene: Hook[Callable[[Act, Sequence[Fact], Mapping[Key, Sheet]], None]] = Hook()


@contextmanager
def playing(
    act: Act, *rows: Sheet, dice: Roller | None = None, only: Iterable[Member | None] | None = None
) -> Iterator[Scene]:
    """A scene of these sheets, stored and journalled when the block ends without a refusal.

    It also holds whoever may earn XP from them: the sources of their effects, and claimants.
    """
    held = {row.key: row for row in rows}
    if missing := {key for row in rows for key in _earners(row)} - held.keys():
        held |= {row.key: row for row in act.rows(Sheet, key__in=missing)}
    fighting = act.campaign.phase == Phase.FIGHT
    now = max([1, *(ask(act) for ask in fight_round)]) if fighting else 0
    scene = Scene(act.house_rules, dice or act.dice, [r.value for r in held.values()], round=now)
    yield scene
    store(act, scene, held.values(), only=only)


def store(
    act: Act, scene: Scene, rows: Iterable[Sheet], *, only: Iterable[Member | None] | None = None
) -> None:
    """Write the scene's sheets to their rows, journal its facts, and file its merits.

    A fact about a character in the making is told to that player alone.
    """
    held = {row.key: row for row in rows}
    for key, row in held.items():
        save_sheet(act, row, scene[key])
    readers = None if only is None else list(only)
    drafts = {key: row for key, row in held.items() if row.in_making}
    for fact in scene.facts:
        makers = (
            [drafts[w.key].player for w in mentioned(fact) if w.key in drafts] if drafts else []
        )
        act.journal(fact, only=makers or readers)
    act.create_many(
        [
            Merit(sheet=held[fact.who.key], deed=fact.deed, amount=fact.amount)
            for fact in scene.facts
            if isinstance(fact, Merited) and not fact.granted
        ]
    )
    for notice in after_scene:
        notice(act, scene.facts, held)
    scene.facts.clear()


def save_sheet(act: Act, row: Sheet, value: values.Sheet) -> None:
    """Only the columns that differ are written. It tells the journal nothing."""
    if row.status == Status.ACTIVE:
        value = _with_library_skills(act, value, known=row.skills)
    act.change(row, **Sheet.columns(value))


def add_sheet(act: Act, value: values.Sheet, **fields: Any) -> Sheet:
    """A creature, or a draft unless `status` says otherwise."""
    fields.setdefault("status", Status.CREATURE if value.is_creature else Status.DRAFT)
    if fields["status"] == Status.ACTIVE:
        value = _with_library_skills(act, value, known=value.build.skills)
    return act.create(Sheet, **Sheet.columns(value), **fields)


def enter_play(act: Act, row: Sheet) -> None:
    """The skills that its profession and traits grant join the sheet now."""
    act.change(row, status=Status.ACTIVE)
    save_sheet(act, row, row.value)


def origin_of(entry: Listed[Any]) -> values.Origin:
    return values.Origin(entry.key, entry.revision)


def bring_skill(act: Act, scene: Scene, key: Key, name: str) -> None:
    """Before a skill is used by name: if the library has it, that is the one that joins."""
    if not scene[key].build.skill(name):
        for entry in _library_skills(act, [fold(name)]).values():
            learn(scene, key, entry.spec, origin_of(entry))


def _library_skills(act: Act, names: Iterable[str]) -> dict[str, Listed[SkillSpec]]:
    rows = act.rows(LibraryEntry, kind=SKILL.name, folded__in=names, hidden=False)
    return {row.folded: SKILL.read(row) for row in rows}


def _with_library_skills(
    act: Act, value: values.Sheet, known: tuple[values.Skill, ...]
) -> values.Sheet:
    """The rules know a granted or newly used skill by name; the library knows the rest of it."""
    skills = {fold(skill.spec.name): skill for skill in value.build.skills}
    for name, granted in derive(value, act.house_rules).skills.items():
        # The skill of a weapon that is merely carried joins when it is first used.
        if name not in skills and granted.kind is not SkillKind.WEAPON:
            skills[name] = values.Skill(granted.spec, act.house_rules.new_skill)
    old = {fold(skill.spec.name) for skill in known}
    new = [name for name, skill in skills.items() if name not in old and not skill.origin]
    if not new:
        return value
    for name, entry in _library_skills(act, new).items():
        skills[name] = replace(skills[name], spec=entry.spec, origin=origin_of(entry))
    return trimmed(value.rebuilt(skills=tuple(skills.values())), act.house_rules)


def _earners(row: Sheet) -> Iterator[Key]:
    yield from (key for key, _ in row.claims)
    yield from (effect.source.key for effect in row.effects if effect.source)
