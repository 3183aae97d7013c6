"""A campaign, and the base of every table that belongs to one."""

from typing import ClassVar

from django.conf import settings
from django.db import models
from django.utils import timezone

from campaigns.core.fields import value_field
from campaigns.rules.house_rules import HouseRules
from campaigns.rules.names import MAX_NAME, Name, new_key


class Phase(models.TextChoices):
    PLAY = "play"
    PAUSE = "pause"
    FIGHT = "fight"


class Tracked(models.Model):
    """Actions write the rows of this model's subclasses.

    A field is either part of the game, and changed only by actions that undo can take back, or
    outside it, and changed only by asides. Were it both, an undo could overwrite later text.
    """

    in_game: ClassVar[bool] = True
    outside_game: ClassVar[frozenset[str]] = frozenset()

    class Meta:
        abstract = True

    @classmethod
    def is_game_field(cls, name: str) -> bool:
        return cls.in_game and name not in cls.outside_game


class Campaign(Tracked):
    key = models.SlugField(default=new_key, unique=True)
    name = models.CharField(max_length=MAX_NAME)
    language = models.CharField(max_length=8, choices=settings.LANGUAGES)
    house_rules = value_field(HouseRules, default=HouseRules)
    phase = models.CharField(max_length=8, choices=Phase, default=Phase.PLAY)
    clock = models.PositiveBigIntegerField(default=8 * 60, help_text="Minutes of game time.")
    circumstances = value_field(tuple[Name, ...], default=tuple)
    number = models.PositiveBigIntegerField(default=0, help_text="Of its latest journal entry.")
    starter_seen = models.SlugField(
        default="", blank=True, db_index=False, help_text="The starter set that the GM last saw."
    )
    is_sample = models.BooleanField(default=False)
    founder = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="+"
    )
    created = models.DateTimeField(default=timezone.now)
    deleted = models.DateTimeField(null=True)

    outside_game = frozenset({"name", "number", "deleted"})

    def __str__(self) -> str:
        return self.name

    @property
    def day(self) -> int:
        """Returns the day of game time, counted from 0."""
        return self.clock // (24 * 60)


class Record(Tracked):
    """Belongs to one campaign, where its key names it.

    A subclass with constraints of its own starts them with `*Record.Meta.constraints`.
    """

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="+", db_index=False)
    key = models.SlugField(default=new_key, db_index=False)

    # Older archives may hold these, which are no longer needed.
    former_columns: ClassVar[frozenset[str]] = frozenset()

    class Meta:
        abstract = True
        constraints: ClassVar[list[models.BaseConstraint]] = [
            models.UniqueConstraint("campaign", "key", name="%(app_label)s_%(class)s_key")
        ]

    def __str__(self) -> str:
        return self.key
