"""What a caster has beyond the standard book: books found, and spells studied or invented."""

from django.db import models
from django.db.models import Q

from campaigns.core.models import Record
from campaigns.library.models import LibraryEntry
from characters.sheets.models import Sheet
from magic.rules.access import Grasp


class Holding(Record):
    """A book that was found, or a spell that the caster has or lacks whatever their books say."""

    sheet = models.ForeignKey(Sheet, models.CASCADE, related_name="+", db_index=False)
    entry = models.ForeignKey(LibraryEntry, models.CASCADE, related_name="+")
    grasp = models.CharField(max_length=8, default=Grasp.BOOK.value)

    class Meta:
        constraints = [
            *Record.Meta.constraints,
            models.UniqueConstraint("sheet", "entry", name="holding_once"),
            models.CheckConstraint(
                condition=Q(grasp__in=[each.value for each in Grasp]), name="holding_grasp"
            ),
        ]
