"""The running fight, loaded once for every viewer, and whose turn each of them may see it is."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property

from django.db.models import Q, QuerySet
from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from campaigns.core.frame import Waiting
from campaigns.core.models import Campaign, Phase
from campaigns.core.viewer import Viewer
from campaigns.rules.facts import Secrecy
from campaigns.rules.names import Key
from campaigns.rules.reader import Reader
from characters.rules.derive import Derived, derive
from characters.rules.scene import Scene
from characters.rules.sheet import SheetValue, Side
from characters.sheets.models import Sheet, Status
from characters.sheets.queries.secrecy import as_known
from characters.sheets.queries.sheets import control_of, glance
from combat.fights.models import Fight
from combat.rules.battle import Battle
from combat.rules.plans import TurnPlan, next_round_of

OVER = gettext_noop("The fight is over.")


@dataclass(frozen=True, eq=False)
class Running:
    """The fight as one audience knows it. The GM's is the whole truth.

    The players' has no hidden fighter. One whose numbers are hidden is a stand-in, with no row.
    """

    fight: Fight
    battle: Battle
    rows: dict[Key, Sheet]
    next_up: SheetValue | None

    @staticmethod
    def of(fight: Fight, rows: Iterable[Sheet], campaign: Campaign) -> "Running":
        by_key = {row.key: row for row in rows}
        scene = glance(campaign, (row.value for row in by_key.values()))
        battle = thaw(scene, fight, by_key.values())
        return Running(fight, battle, by_key, next(_to_come(battle), None))

    @cached_property
    def fighters(self) -> list[SheetValue]:
        return self.battle.present()

    @property
    def acting(self) -> SheetValue | None:
        key = self.battle.acting
        return self.battle.scene[key] if key and self.battle.is_present(key) else None

    @cached_property
    def cover(self) -> SheetValue | None:
        """Returns the next visible creature, which players see as acting in a hidden one's turn.

        There is none if a player's fighter comes next, since they would have no buttons.
        """
        to_come = (self.battle.scene[key] for key in self.battle.still_to_act())
        seen = next((sheet for sheet in to_come if sheet.who.secrecy is not Secrecy.HIDDEN), None)
        if not seen or seen.key in self.battle.waiting:
            return None
        return (
            seen if seen.is_creature and not (seen.summoner and seen.side is Side.PARTY) else None
        )

    @cached_property
    def unrolled(self) -> list[Key]:
        return [key for key, p in self.battle.places.items() if p.rank is None and not p.gone]

    def plan_of(self, key: Key) -> TurnPlan | None:
        """Returns what was chosen for the fighter's next turn, or for the present one."""
        own = (plan for plan in self.fight.plans if plan.deed.actor == key)
        return next((plan for plan in own if plan.round >= next_round_of(self.battle, key)), None)

    def derived(self, key: Key) -> Derived:
        return derive(self.battle.scene[key], self.battle.scene.rules)

    def is_played_by(self, viewer: Viewer, key: Key) -> bool:
        sheet = self.battle.scene[key]
        if sheet.is_creature and not (sheet.summoner and key in self.rows):
            return viewer.is_gm
        return control_of(viewer.member, self.rows[key], self.derived(key)) is not None

    def played_by(self, viewer: Viewer) -> list[SheetValue]:
        return [sheet for sheet in self.fighters if self.is_played_by(viewer, sheet.key)]

    def as_known_to(self, reader: Reader, campaign: Campaign) -> "Running":
        sheets = self.battle.scene.sheets.values()
        seen = {sheet.key: as_known(reader, sheet) for sheet in sheets if reader.sees(sheet.who)}
        rows = {key: self.rows[key] for key in seen if reader.sees_numbers_of(seen[key].who)}
        covered = self.cover if self.acting and self.acting.key not in seen else None
        to_come = [seen[sheet.key] for sheet in _to_come(self.battle) if sheet.key in seen]
        order = self.battle.order.without_secrets(seen.keys(), rows.keys())
        fight = Fight(
            key=self.fight.key,
            order=replace(order, acting=covered.key) if covered else order,
            foes_shown=self.fight.foes_shown,
            habits=tuple(
                (actor, weapon, target if target in seen else "")
                for actor, weapon, target in self.fight.habits
                if actor in rows
            ),
            plans=tuple(plan for plan in self.fight.plans if plan.deed.actor in rows),
            first_entry=self.fight.first_entry,
        )
        battle = Battle(glance(campaign, seen.values()), fight.order)
        return Running(fight, battle, rows, next(iter(to_come[bool(covered) :]), None))


def _to_come(battle: Battle) -> Iterator[SheetValue]:
    return (battle.scene[key] for key in battle.to_come() if battle.acting)


def fights_on(campaign: Campaign) -> QuerySet[Fight]:
    """Returns a query for the running fight, of which there is at most one."""
    return Fight.objects.filter(campaign=campaign, last_entry=None)


def fighters_of(fight: Fight) -> list[Sheet]:
    """Loads the fighters, and characters who have left, whose effects run on and may earn XP."""
    present = [place.key for place in fight.order.places if not place.gone]
    wanted = Q(key__in=present) | ~Q(status=Status.CREATURE)
    rows = Sheet.objects.filter(wanted, campaign=fight.campaign_id, key__in=fight.keys)
    unread = ("story", "notes", "progress", "player__seen")
    return list(rows.select_related("player").defer(*unread).order_by("pk"))


def fighters_among(fight: Fight, rows: Iterable[Sheet]) -> list[Sheet]:
    """Returns those of these rows that `fighters_of` would load, in its order."""
    gone = {place.key: place.gone for place in fight.order.places}
    placed = sorted((row for row in rows if row.key in gone), key=lambda row: row.pk)
    return [row for row in placed if not gone[row.key] or row.status != Status.CREATURE]


def thaw(scene: Scene, fight: Fight, rows: Iterable[Sheet]) -> Battle:
    """Returns the fight's `Battle`, in which whoever has retired since counts as having left."""
    battle = Battle(scene, fight.order)
    in_play = {row.key for row in rows if row.in_play}
    for key, place in battle.places.items():
        if key not in in_play and not place.gone:
            battle.places[key] = replace(place, gone=True)
    return battle


def running_fight(viewer: Viewer) -> Running | None:
    whole = viewer.once(load_running) if viewer.campaign.phase == Phase.FIGHT else None
    return viewer.once(_known_to, whole, viewer.reader) if whole and not viewer.is_gm else whole


def _known_to(campaign: Campaign, whole: Running, reader: Reader) -> Running:
    """Takes the secrets out for `viewer.once`, so that all players of one language share it."""
    return whole.as_known_to(reader, campaign)


def load_running(campaign: Campaign) -> Running | None:
    for fight in fights_on(campaign):
        return Running.of(fight, fighters_of(fight), campaign)
    return None


def turn_waiting(viewer: Viewer) -> Iterator[Waiting]:
    now = running_fight(viewer)
    if now is None:
        return
    url, acting = viewer.url("fight"), now.acting
    if acting and now.is_played_by(viewer, acting.key):
        yield Waiting(_("Your turn: %(name)s") % {"name": acting.name}, url, "sword", urgent=True)
    elif any(now.is_played_by(viewer, key) for key in now.unrolled):
        yield Waiting(_("A fight! Roll initiative."), url, "dice", urgent=True)
