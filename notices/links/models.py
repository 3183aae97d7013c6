"""Where people and campaigns can be reached."""

from django.contrib.postgres.fields import ArrayField
from django.db import models
from django.db.models import Q
from django.utils.translation import gettext_lazy as _

from campaigns.accounts.models import Person
from campaigns.core.models import Campaign
from campaigns.members.models.members import Member


class Concern(models.TextChoices):
    """What a person may choose to be told of."""

    TURNS = "turns", _("My turns in a fight")
    QUESTIONS = "questions", _("Rolls, dilemmas and whatever else waits for me")
    PROPOSALS = "proposals", _("Proposals and the answers to them")
    WHISPERS = "whispers", _("Whispers")
    TALK = "talk", _("All talk")


def every_concern() -> list[str]:
    return list(Concern.values)


class Handle(models.Model):
    """The name of the server's bot, which only the process that polls can learn."""

    username = models.TextField()

    def __str__(self) -> str:
        return self.username


class LinkCode(models.Model):
    """Links a person's chat or, with a campaign, a group. Only its digest is kept."""

    digest = models.CharField(max_length=64, unique=True)
    person = models.ForeignKey(Person, models.CASCADE, related_name="+")
    campaign = models.ForeignKey(Campaign, models.CASCADE, null=True, related_name="+")
    expires = models.DateTimeField()

    def __str__(self) -> str:
        return f"until {self.expires}"


class Chat(models.Model):
    """A person's private chat with the bot."""

    person = models.OneToOneField(Person, models.CASCADE, related_name="+")
    address = models.BigIntegerField(unique=True, help_text="Telegram's id of the chat.")
    title = models.TextField(help_text="Their name in Telegram.")
    concerns = ArrayField(models.SlugField(), default=every_concern)
    seat = models.ForeignKey(
        Member, models.SET_NULL, null=True, related_name="+", help_text="Where their words go."
    )

    def __str__(self) -> str:
        return self.title


class Channel(models.Model):
    """A Telegram group or a Discord webhook, which is told what the TV may see."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="+")
    address = models.BigIntegerField(null=True, help_text="Telegram's id of the group.")
    webhook = models.TextField(blank=True, help_text="Discord's id and token, with a slash.")
    title = models.TextField(blank=True)
    told = models.PositiveBigIntegerField(help_text="The last entry that it has been told.")
    recapped = models.PositiveBigIntegerField(help_text="The last entry that a recap has covered.")
    recap_due = models.DateTimeField(null=True)

    class Meta:
        constraints = [
            models.CheckConstraint(
                condition=Q(address__isnull=True) ^ Q(webhook=""), name="channel_of_one_sort"
            )
        ]

    def __str__(self) -> str:
        return self.title
