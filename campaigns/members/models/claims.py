"""The ways by which someone takes their seat in an imported campaign."""

from django.db import models

from campaigns.accounts.models import Person
from campaigns.core.models import Record
from campaigns.members.models.members import Member
from campaigns.models.members import new_token


class Claim(Record):
    member = models.OneToOneField(Member, models.CASCADE, related_name="+")
    token = models.CharField(max_length=64, default=new_token, unique=True)
    expires = models.DateTimeField()

    in_game = False


class SeatRequest(Record):
    """Records that someone who came by an ordinary invite says an empty seat is theirs."""

    member = models.ForeignKey(Member, models.CASCADE, related_name="+")
    person = models.ForeignKey(Person, models.CASCADE, related_name="seat_requests")

    in_game = False

    class Meta:
        constraints = [
            *Record.Meta.constraints,
            models.UniqueConstraint("campaign", "person", name="one_request_a_person"),
        ]
