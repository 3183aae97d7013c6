"""Every change of a character's XP by the rules, so that charts need not read the journal."""

from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from campaigns.core.models import Record
from characters.sheets.models import Sheet


class XpSource(models.TextChoices):
    FIGHT = "fight", _("Fights")
    MERIT = "merit", _("Merits")
    AWARD = "award", _("Awards")


class XpGain(Record):
    sheet = models.ForeignKey(Sheet, models.CASCADE, related_name="+", db_index=False)
    amount = models.IntegerField()
    source = models.CharField(max_length=8, choices=XpSource)
    number = models.PositiveBigIntegerField(help_text="Of the journal entry that tells of it.")
    at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [*Record.Meta.constraints]
        indexes = [models.Index(fields=["sheet", "number"], name="xp_gain_latest")]
