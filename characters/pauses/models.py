"""The pause that is open, and how each character spends it."""

from django.db import models
from django.db.models import Q
from django.utils.translation import gettext_lazy as _

from campaigns.core.models import Record
from campaigns.rules.house_rules import HouseRules
from characters.rules.rest import REST_MINUTES
from characters.sheets.models import Sheet


class PauseKind(models.TextChoices):
    REST = "rest", _("A rest")
    CALM = "calm", _("A calm moment")


class Pause(Record):
    """The open pause. Its row exists only while the campaign's phase is a pause."""

    kind = models.CharField(max_length=4, choices=PauseKind)
    rested = models.PositiveSmallIntegerField(default=0, help_text="Minutes, until interrupted.")

    class Meta:
        constraints = [
            *Record.Meta.constraints,
            models.UniqueConstraint("campaign", name="one_pause_at_a_time"),
            models.CheckConstraint(condition=Q(kind__in=PauseKind.values), name="pause_kind"),
        ]

    @property
    def is_rest(self) -> bool:
        return self.kind == PauseKind.REST

    @property
    def minutes_left(self) -> int:
        return max(0, REST_MINUTES - self.rested)

    def counts(self, rules: HouseRules) -> bool:
        """Tells whether this pause is enough for levels and research."""
        return self.is_rest or rules.calm_counts


class PauseChoice(Record):
    pause = models.ForeignKey(Pause, models.CASCADE, related_name="+")
    sheet = models.OneToOneField(Sheet, models.CASCADE, related_name="+")
    pastime = models.SlugField(db_index=False)
