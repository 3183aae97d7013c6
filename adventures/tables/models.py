"""What has come up, and lies on the GM's Table until it is put away."""

from django.db import models

from adventures.rules.rolling import TableDraw
from campaigns.core.fields import value_field
from campaigns.core.models import Record
from campaigns.rules.names import MAX_NAME


class Result(Record):
    """The rolls on a table, a reminder that has come up, or both.

    Pages are named by key, since deleting one is outside the game and must not take this along.
    """

    title = models.CharField(max_length=MAX_NAME, blank=True)
    page = models.SlugField(blank=True, db_index=False, help_text="Where it was set off.")
    draws = value_field(tuple[TableDraw, ...], default=tuple)
    secret = models.BooleanField(default=True)
    is_reminder = models.BooleanField(default=False)
    minutes_left = models.PositiveIntegerField(default=0, help_text="Of the move that it stopped.")
    rest = models.SlugField(blank=True, db_index=False, help_text="The pause that it stopped.")
