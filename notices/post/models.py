"""What is to be sent, and how far each person has been told."""

from django.contrib.postgres.fields import ArrayField
from django.db import models
from django.db.models import Q
from django.utils import timezone

from campaigns.members.models.members import Member
from campaigns.rules.names import new_key
from notices.links.models import Channel, Chat


class Duty(models.Model):
    """Its one row says which of the servers that share this database sends and polls."""

    holder = models.SlugField()
    until = models.DateTimeField()

    def __str__(self) -> str:
        return self.holder


class Ear(models.Model):
    """One seat of a linked person. Its numbers are those of the campaign's entries."""

    chat = models.ForeignKey(Chat, models.CASCADE, related_name="+")
    member = models.OneToOneField(Member, models.CASCADE, related_name="+")
    looked = models.BigIntegerField(default=-1, help_text="What waits was last worked out at it.")
    heard = models.PositiveBigIntegerField(help_text="The game is told up to it.")
    heard_talk = models.PositiveBigIntegerField()
    told = ArrayField(models.PositiveBigIntegerField(), default=list, help_text="The latest told.")
    has_acted = models.BooleanField(default=False, help_text="So they want to know how it went.")

    def __str__(self) -> str:
        return f"heard {self.heard}"


class Letter(models.Model):
    """A message. One with a `mark` asks something, and is kept for its buttons while that waits."""

    key = models.SlugField(default=new_key, unique=True, help_text="Its buttons' repeat key.")
    chat = models.ForeignKey(Chat, models.CASCADE, null=True, related_name="+")
    channel = models.ForeignKey(Channel, models.CASCADE, null=True, related_name="+")
    member = models.ForeignKey(Member, models.CASCADE, null=True, related_name="+")
    for_a_gm = models.BooleanField(default=False)
    text = models.TextField()
    mark = models.TextField(blank=True, help_text="Names what waits, and all that it rests on.")
    keyboard = models.JSONField(default=list, help_text="Rows of labels and places in `choices`.")
    choices = models.JSONField(default=list)
    message = models.BigIntegerField(null=True, help_text="Telegram's id, once it is sent.")
    is_over = models.BooleanField(default=False, help_text="Its buttons are to be taken off.")
    due = models.DateTimeField(default=timezone.now)
    expires = models.DateTimeField(null=True)
    failures = models.PositiveIntegerField(default=0)

    class Meta:
        constraints = [
            models.CheckConstraint(
                condition=Q(chat__isnull=True) ^ Q(channel__isnull=True), name="letter_has_a_reader"
            )
        ]

    def __str__(self) -> str:
        return self.key
