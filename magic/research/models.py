"""A topic of research, from the wish to its last result."""

from django.db import models
from django.db.models import Q

from campaigns.core.fields import value_field
from campaigns.core.models import Record
from campaigns.library.models import LibraryEntry
from campaigns.rules.names import MAX_NAME
from characters.sheets.models import Sheet
from magic.rules.research import FIRST_POINTS, Story


class Stage(models.TextChoices):
    OPEN = "open"
    SUCCEEDED = "succeeded"  # the roll succeeded, and the GM's verdict is awaited
    ANSWERED = "answered"  # with less than the wish, so the caster may go on
    FULFILLED = "fulfilled"
    SHELVED = "shelved"


class Research(Record):
    sheet = models.ForeignKey(Sheet, models.CASCADE, related_name="+")
    name = models.CharField(max_length=MAX_NAME, help_text="The direction.")
    wish = models.TextField(blank=True)
    book_spell = models.ForeignKey(
        LibraryEntry,
        models.CASCADE,
        null=True,
        related_name="+",
        help_text="Set when the topic is to learn a spell as written.",
    )
    points = models.PositiveSmallIntegerField(default=FIRST_POINTS)
    stage = models.CharField(max_length=10, choices=Stage, default=Stage.OPEN)
    story = value_field(Story, default=tuple)
    tried_in = models.SlugField(blank=True, db_index=False, help_text="The key of a pause.")

    class Meta:
        constraints = [
            *Record.Meta.constraints,
            models.UniqueConstraint("sheet", "book_spell", name="research_a_book_spell_once"),
            models.CheckConstraint(condition=Q(points__gte=1), name="research_has_points"),
            models.CheckConstraint(condition=Q(stage__in=Stage.values), name="research_stage"),
        ]

    def __str__(self) -> str:
        return self.name
