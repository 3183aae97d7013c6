"""The reminders that wait on the game's clock. They are the GM's alone."""

from django.db import models

from adventures.rules.reminders import Schedule
from campaigns.core.fields import value_field
from campaigns.core.models import Record
from campaigns.rules.names import MAX_NAME


class Reminder(Record):
    label = models.CharField(max_length=MAX_NAME)
    schedule = value_field(Schedule)
    due = models.PositiveBigIntegerField(help_text="By the campaign's clock.")
    table = models.SlugField(blank=True, db_index=False, help_text="The key of a table's page.")
