"""Who belongs to a campaign, and the links that let others in."""

from datetime import datetime, timedelta

from django.contrib.postgres.fields import ArrayField
from django.db import models
from django.db.models import Q
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from campaigns.accounts.models import Person
from campaigns.core.models import Record
from campaigns.models.members import new_token
from campaigns.rules.names import MAX_NAME

ONLINE_FOR = timedelta(seconds=30)
AWAY_AFTER = timedelta(minutes=5)


class Role(models.TextChoices):
    GM = "gm", _("GM")
    PLAYER = "player", _("Player")


class Member(Record):
    """Represents a seat. It outlives removal and its account, as the journal names it."""

    person = models.ForeignKey(Person, models.SET_NULL, null=True, related_name="seats")
    name = models.CharField(max_length=MAX_NAME)
    role = models.CharField(max_length=8, choices=Role)
    removed = models.BooleanField(default=False)
    expelled = models.BooleanField(default=False, help_text="Removed by a GM, who may undo that.")
    real_dice = models.BooleanField(default=False)
    seen = models.DateTimeField(null=True)
    # Their latest absence, whose entries the journal marks as new.
    left = models.DateTimeField(null=True)
    came_back = models.DateTimeField(null=True)
    # The numbers of the entries that they have yet to read.
    unread_talk = ArrayField(models.PositiveBigIntegerField(), default=list)
    unread_whispers = ArrayField(models.PositiveBigIntegerField(), default=list)

    in_game = False

    class Meta:
        constraints = [
            *Record.Meta.constraints,
            models.UniqueConstraint("campaign", "person", name="one_seat_a_person"),
        ]

    def __str__(self) -> str:
        return self.name

    @property
    def is_gm(self) -> bool:
        return self.role == Role.GM

    @property
    def is_online(self) -> bool:
        return self.seen is not None and timezone.now() - self.seen < ONLINE_FOR

    @property
    def absence(self) -> tuple[datetime, datetime] | None:
        """Returns when they last left and came back. A page is drawn before it tells of that."""
        now = timezone.now()
        if self.seen and now - self.seen > AWAY_AFTER:
            return self.seen, now
        return (self.left, self.came_back) if self.left and self.came_back else None


class Invite(Record):
    """Holds a secret address that lets people join, or a screen watch without an account."""

    class Purpose(models.TextChoices):
        JOIN = "join"
        WATCH = "watch"

    purpose = models.CharField(max_length=8, choices=Purpose, default=Purpose.JOIN)
    token = models.CharField(max_length=64, default=new_token, unique=True)
    expires = models.DateTimeField(null=True)
    revoked = models.BooleanField(default=False)

    in_game = False

    @staticmethod
    def holding() -> Q:
        in_time = Q(expires=None) | Q(expires__gt=timezone.now())
        return in_time & Q(revoked=False, campaign__deleted=None)
