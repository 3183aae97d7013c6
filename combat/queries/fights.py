"""The running fight, loaded once for every viewer, and whose turn each of them may see it is."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property

from django.db.models import Q, QuerySet
from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from campaigns.models.campaign import Campaign, Phase
from campaigns.models.prepared import Prepared, any_of
from campaigns.queries.frame import Waiting, waiting
from campaigns.queries.viewer import Viewer
from campaigns.rules.dice import ScriptedRoller
from campaigns.rules.facts import Secrecy
from campaigns.rules.house_rules import HouseRules
from campaigns.rules.names import Key
from characters.models.sheet import Sheet, Status
from characters.queries.sheets import control_of
from characters.rules import sheet as values
from characters.rules.derive import Derived, derive
from characters.rules.scene import Scene
from combat.models.fight import Fight
from combat.rules.battle import Battle

OVER = gettext_noop("The fight is over.")


@dataclass(frozen=True)
class Running:
    """Unfiltered: whoever shows it asks first what the viewer sees."""

    fight: Fight
    battle: Battle
    rows: dict[Key, Sheet]

    @staticmethod
    def of(fight: Fight, rows: Iterable[Sheet], rules: HouseRules) -> "Running":
        by_key, no_dice = {row.key: row for row in rows}, ScriptedRoller()
        scene = Scene(rules, no_dice, [row.value for row in by_key.values()])
        return Running(fight, thaw(scene, fight, by_key.values()), by_key)

    @cached_property
    def _present(self) -> list[values.Sheet]:
        return self.battle.present()

    @cached_property
    def _characters(self) -> list[values.Sheet]:
        return [sheet for sheet in self._present if not sheet.is_creature]

    @cached_property
    def _to_come(self) -> list[values.Sheet]:
        return [self.battle.scene[key] for key in self.battle.to_come() if self.battle.acting]

    def derived(self, key: Key) -> Derived:
        return derive(self.battle.scene[key], self.battle.scene.rules)

    def seen(self, viewer: Viewer) -> list[values.Sheet]:
        return [sheet for sheet in self._present if viewer.sees(sheet.who)]

    def acting(self, viewer: Viewer) -> values.Sheet | None:
        """Whose turn the viewer takes it to be."""
        key = self.battle.acting
        if not key or not self.battle.is_present(key):
            return None
        sheet = self.battle.scene[key]
        return sheet if viewer.sees(sheet.who) else self.cover

    @cached_property
    def cover(self) -> values.Sheet | None:
        """The creature whose turn the players take a hidden one's for: the next that they see.

        There is none if a character comes next, since its player would have no buttons.
        """
        to_come = (self.battle.scene[key] for key in self.battle.still_to_act())
        seen = next((sheet for sheet in to_come if sheet.who.secrecy is not Secrecy.HIDDEN), None)
        return seen if seen and seen.is_creature and seen.key not in self.battle.waiting else None

    def next_up(self, viewer: Viewer) -> values.Sheet | None:
        seen = [sheet for sheet in self._to_come if viewer.sees(sheet.who)]
        acting = self.acting(viewer)
        covering = acting is not None and acting.key != self.battle.acting
        return next(iter(seen[covering:]), None)

    def is_played_by(self, viewer: Viewer, key: Key) -> bool:
        row = self.rows[key]
        if row.status == Status.CREATURE:
            return viewer.is_gm
        return control_of(viewer.member, row, self.derived(key)) is not None

    def played_by(self, viewer: Viewer) -> list[values.Sheet]:
        among = self._present if viewer.is_gm else self._characters
        return [s for s in among if self.is_played_by(viewer, s.key) and viewer.sees(s.who)]

    @cached_property
    def unrolled(self) -> list[Key]:
        return [key for key, p in self.battle.places.items() if p.rank is None and not p.gone]


@Prepared
def fights_on(campaign: int) -> QuerySet[Fight]:
    """One, or none."""
    return Fight.objects.filter(campaign=campaign, last_entry=None)


def fighters_of(fight: Fight) -> list[Sheet]:
    present = [place.key for place in fight.order.places if not place.gone]
    return _fighters(fight.campaign_id, fight.keys, present)


@Prepared
def _fighters(campaign: int, ever: list[Key], present: list[Key]) -> QuerySet[Sheet]:
    """A character who has left stays in the scene: their effects run on, and XP may reach them."""
    wanted = Q(key__in=any_of(present)) | ~Q(status=Status.CREATURE)
    rows = Sheet.objects.filter(wanted, campaign=campaign, key__in=any_of(ever))
    unread = ("story", "notes", "progress", "player__seen")
    return rows.select_related("player").defer(*unread).order_by("pk")


def thaw(scene: Scene, fight: Fight, rows: Iterable[Sheet]) -> Battle:
    """Whoever has retired since counts as having left."""
    battle = Battle(scene, fight.order)
    in_play = {row.key for row in rows if row.status in (Status.ACTIVE, Status.CREATURE)}
    for key, place in battle.places.items():
        if key not in in_play and not place.gone:
            battle.places[key] = replace(place, gone=True)
    return battle


def running_fight(viewer: Viewer) -> Running | None:
    return viewer.once(load_running) if viewer.campaign.phase == Phase.FIGHT else None


def load_running(campaign: Campaign) -> Running | None:
    for fight in fights_on(campaign.pk):
        return Running.of(fight, fighters_of(fight), campaign.house_rules)
    return None


@waiting.at(0)
def _turn_waits(viewer: Viewer) -> Iterator[Waiting]:
    now = running_fight(viewer)
    if now is None:
        return
    url, acting = viewer.url("fight"), now.acting(viewer)
    if acting and now.is_played_by(viewer, acting.key):
        yield Waiting(_("Your turn: %(name)s") % {"name": acting.name}, url, "sword", urgent=True)
    elif any(now.is_played_by(viewer, key) for key in now.unrolled):
        yield Waiting(_("A fight! Roll initiative."), url, "dice", urgent=True)
