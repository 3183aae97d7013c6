"""XP that a success suggests, waiting for the GM to grant or dismiss it."""

from django.db import models

from campaigns.core.models import Record
from campaigns.rules.names import MAX_NAME
from characters.sheets.models import Sheet


class Merit(Record):
    sheet = models.ForeignKey(Sheet, models.CASCADE, related_name="+")
    deed = models.CharField(max_length=MAX_NAME, help_text="A skill, ability, spell or stat.")
    amount = models.PositiveIntegerField()
    secret = models.BooleanField(default=False, help_text="Earned by a roll that only the GM saw.")

    def __str__(self) -> str:
        return self.deed
