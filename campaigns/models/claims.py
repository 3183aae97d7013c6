"""The link by which someone takes their seat in an imported campaign."""

from django.db import models

from campaigns.models.campaign import Record
from campaigns.models.members import Member, new_token


class Claim(Record):
    member = models.OneToOneField(Member, models.CASCADE, related_name="+")
    token = models.CharField(max_length=64, default=new_token, unique=True)
    expires = models.DateTimeField()

    in_game = False
