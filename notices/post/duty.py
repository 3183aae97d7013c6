"""Of several servers on one database, one at a time is the courier."""

from datetime import timedelta

from django.db.models import Q
from django.db.models.functions import Now

from notices.post.models import Duty

# It is renewed at every round. If its holder is killed, another takes over after this long.
TERM = timedelta(minutes=1)


def take_duty(holder: str) -> bool:
    free = Duty.objects.filter(Q(holder=holder) | Q(until__lte=Now()))
    if free.update(holder=holder, until=Now() + TERM):
        return True
    return Duty.objects.get_or_create(pk=1, defaults={"holder": holder, "until": Now() + TERM})[1]


def leave_duty(holder: str) -> None:
    Duty.objects.filter(holder=holder).delete()
