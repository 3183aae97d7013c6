"""A sheet as one row: a character, or a creature in play."""

from functools import lru_cache
from operator import attrgetter
from typing import Any

from django.db import models
from django.db.models import Q
from django.utils.translation import pgettext_lazy

from campaigns.core.fields import value_field
from campaigns.core.models import Record
from campaigns.members.models.members import Member
from campaigns.rules.facts import Secrecy, Who
from campaigns.rules.names import MAX_NAME
from characters.rules.effects import Effect, Steady
from characters.rules.progress import Progress
from characters.rules.sheet import (
    Build,
    Listing,
    Profession,
    Race,
    SheetValue,
    Side,
    Skill,
    Tally,
    Thing,
    Trait,
)
from characters.rules.stats import HIGHEST_SCORE, LOWEST_SCORE, ORDINARY, Stat, Stats
from characters.rules.upgrades import names_folded_anew, skills_told_apart, uses_folded_anew

# The columns that hold a field of the same name in the rules' sheet, and in its build.
STATE = (
    "hp", "mana", "xp", "side", "dead", "coins", "uses", "damage_taken", "claims", "held_xp",
    "merited", "temp_hp", "spent", "summoner",
)  # fmt: skip
BUILD = (
    "base_hp", "base_mana", "level", "race", "traits", "profession", "specialty", "skills",
    "things", "effects", "listing", "steady",
)  # fmt: skip


_parts_of = attrgetter(*Stat, *BUILD)
_own_of = attrgetter("key", "name", "secrecy", *STATE)


class _Parts:
    """A cache key that compares values by identity, which is quick however large they are."""

    def __init__(self, parts: tuple[Any, ...]) -> None:
        self.parts = parts
        self.key = tuple([part if isinstance(part, int | str) else id(part) for part in parts])

    def __hash__(self) -> int:
        return hash(self.key)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, _Parts) and self.key == other.key


@lru_cache(maxsize=2048)
def _build(same: _Parts) -> Build:
    """Returns one build for all rows whose values are the same, so that it is derived once."""
    scores, rest = same.parts[: len(Stat)], same.parts[len(Stat) :]
    return Build(Stats(*scores), **dict(zip(BUILD, rest, strict=True)))


@lru_cache(maxsize=2048)
def _value(parts: _Parts, own: tuple[Any, ...]) -> SheetValue:
    """Returns a cached sheet, since an action changes only two or three of a fight's sheets."""
    key, name, secrecy, *rest = own
    state = dict(zip(STATE, rest, strict=True))
    state["side"] = Side(state["side"])
    return SheetValue(Who(key, name, Secrecy(secrecy)), _build(parts), **state)


class Status(models.TextChoices):
    DRAFT = "draft", pgettext_lazy("sheet", "In the making")
    SUBMITTED = "submitted", pgettext_lazy("sheet", "Waits for the GM")
    ACTIVE = "active", pgettext_lazy("sheet", "In play")
    RETIRED = "retired", pgettext_lazy("sheet", "Retired")
    CREATURE = "creature", pgettext_lazy("sheet", "Creature")


IN_PLAY = (Status.ACTIVE, Status.CREATURE)
# A pet, mount or hireling, however hurt, or a summoned creature while it lasts.
FOLLOWS = ~Q(summoner="") & (Q(kept=True) | Q(hp__gt=0))


class Sheet(Record):
    name = models.CharField(max_length=MAX_NAME)
    status = models.CharField(max_length=10, choices=Status, default=Status.DRAFT)
    player = models.ForeignKey(Member, models.RESTRICT, null=True, related_name="+")
    borrower = models.ForeignKey(Member, models.RESTRICT, null=True, related_name="+")
    secrecy = models.CharField(max_length=8, default=Secrecy.OPEN.value)
    side = models.CharField(max_length=8, default=Side.PARTY.value)
    progress = value_field(Progress, default=Progress)

    strength = models.PositiveSmallIntegerField(default=ORDINARY)
    dexterity = models.PositiveSmallIntegerField(default=ORDINARY)
    wisdom = models.PositiveSmallIntegerField(default=ORDINARY)
    constitution = models.PositiveSmallIntegerField(default=ORDINARY)
    intelligence = models.PositiveSmallIntegerField(default=ORDINARY)
    base_hp = models.PositiveIntegerField(default=1)
    base_mana = models.PositiveIntegerField(default=0)
    level = models.PositiveIntegerField(default=0)
    race = value_field(Race | None, null=True, default=None)
    traits = value_field(tuple[Trait, ...], default=tuple)
    profession = value_field(Profession | None, null=True, default=None)
    specialty = models.CharField(max_length=MAX_NAME, blank=True)
    skills = value_field(tuple[Skill, ...], upgrades=(skills_told_apart,), default=tuple)
    things = value_field(tuple[Thing, ...], default=tuple)
    effects = value_field(tuple[Effect, ...], default=tuple)
    listing = value_field(Listing | None, null=True, default=None)
    steady = value_field(tuple[Steady, ...], default=tuple)

    hp = models.IntegerField(default=1)
    mana = models.PositiveIntegerField(default=0)
    xp = models.PositiveIntegerField(default=0)
    coins = models.PositiveIntegerField(default=0)
    dead = models.BooleanField(default=False)
    uses = value_field(Tally, upgrades=(uses_folded_anew,), default=tuple)
    damage_taken = models.PositiveIntegerField(default=0)
    claims = value_field(Tally, default=tuple)
    held_xp = models.PositiveIntegerField(default=0, help_text="The GM's secret.")
    merited = value_field(tuple[str, ...], upgrades=(names_folded_anew,), default=tuple)
    temp_hp = models.PositiveIntegerField(default=0)
    spent = value_field(Tally, default=tuple)
    summoner = models.SlugField(blank=True, db_index=False, help_text="A sheet's key.")
    kept = models.BooleanField(default=False, help_text="It is its summoner's for good.")

    story = models.TextField(blank=True)
    notes = models.TextField(blank=True, help_text="For its player and the GM alone.")
    portrait = models.FileField(upload_to="portraits", blank=True)
    arms = models.PositiveIntegerField(default=0, help_text="How often they were shuffled.")

    outside_game = frozenset({"story", "notes", "portrait", "arms"})

    class Meta:
        constraints = [
            *Record.Meta.constraints,
            *(
                models.CheckConstraint(
                    condition=Q(**{f"{stat}__range": (LOWEST_SCORE, HIGHEST_SCORE)}),
                    name=f"sheet_{stat}_in_range",
                )
                for stat in Stat
            ),
            models.CheckConstraint(condition=Q(base_hp__gte=1), name="sheet_has_hp"),
            models.CheckConstraint(
                condition=Q(dead=False) | Q(hp__lt=0), name="sheet_dead_below_zero"
            ),
            models.CheckConstraint(condition=Q(status__in=Status.values), name="sheet_status"),
            models.CheckConstraint(
                condition=Q(secrecy__in=[each.value for each in Secrecy]), name="sheet_secrecy"
            ),
            models.CheckConstraint(
                condition=Q(side__in=[each.value for each in Side]), name="sheet_side"
            ),
            models.CheckConstraint(
                condition=Q(status=Status.CREATURE, listing__isnull=False)
                | (~Q(status=Status.CREATURE) & Q(listing__isnull=True)),
                name="sheet_only_creatures_are_listed",
            ),
        ]

    def __str__(self) -> str:
        return self.name

    @property
    def who(self) -> Who:
        return Who(self.key, self.name, Secrecy(self.secrecy))

    @property
    def in_play(self) -> bool:
        return self.status in IN_PLAY

    @property
    def in_making(self) -> bool:
        return self.status in (Status.DRAFT, Status.SUBMITTED)

    @property
    def value(self) -> SheetValue:
        """Returns the sheet as the rules see it."""
        return _value(_Parts(_parts_of(self)), _own_of(self))

    @staticmethod
    def columns(value: SheetValue) -> dict[str, Any]:
        return {
            "key": value.key,
            "name": value.name,
            "secrecy": value.who.secrecy.value,
            **{stat.value: value.build.stats[stat] for stat in Stat},
            **{name: getattr(value.build, name) for name in BUILD},
            **{name: getattr(value, name) for name in STATE},
        }
