"""The journal: one entry for every action."""

from django.contrib.postgres.fields import ArrayField
from django.contrib.postgres.indexes import GinIndex
from django.db import models
from django.db.models import Q
from django.utils import timezone

from campaigns.core.fields import value_field
from campaigns.core.models import Campaign
from campaigns.members.models.members import Member
from campaigns.rules.overruling import Replay


class Entry(models.Model):
    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="+", db_index=False)
    number = models.PositiveBigIntegerField()
    action = models.CharField(max_length=80)
    actor = models.ForeignKey(Member, models.RESTRICT, related_name="+", db_index=False)
    at = models.DateTimeField(default=timezone.now)
    clock = models.PositiveBigIntegerField(help_text="The campaign's clock after the action.")
    facts = models.JSONField(default=list, help_text="Each with its kind and who may read it.")

    # These come from the facts, so that the database can filter. No topics means nothing to show.
    public = models.BooleanField(default=False)
    readers = ArrayField(models.SlugField(), default=list, help_text="Keys of members.")
    about = ArrayField(models.SlugField(), default=list, help_text="Keys of sheets.")
    topics = ArrayField(models.SlugField(), default=list)
    words = models.TextField(blank=True, help_text="Narrows a search; holds secrets too.")

    repeat_key = models.CharField(max_length=64)
    result = models.TextField(blank=True, help_text="What the action returned, for a repeat.")

    rolled = models.BooleanField(default=False)
    changes = models.JSONField(null=True, help_text="How to undo it. Null once off the stack.")
    replay = value_field(Replay | None, null=True, default=None)
    wrote = ArrayField(models.TextField(), default=list, help_text="An aside's rows and columns.")
    undone = models.BooleanField(default=False, help_text="Struck for everyone.")
    overruled = models.BooleanField(default=False, help_text="Struck for the GM, at least.")

    class Meta:
        constraints = [
            models.UniqueConstraint("campaign", "number", name="entry_number"),
            models.UniqueConstraint("actor", "repeat_key", "action", name="entry_acts_once"),
            models.CheckConstraint(
                condition=Q(undone=False) | Q(changes__isnull=True), name="entry_undone_once"
            ),
        ]
        indexes = [
            models.Index(
                fields=["campaign", "number"], condition=Q(changes__isnull=False), name="undo_stack"
            ),
            GinIndex(fields=["about"], name="entry_about"),
        ]

    def __str__(self) -> str:
        return f"{self.number} {self.action}"
