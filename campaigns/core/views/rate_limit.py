"""How many commands one person may send. Each server process counts for itself."""

import time
from collections import Counter
from functools import lru_cache

from django.conf import settings
from django.utils.translation import gettext_noop

from campaigns.accounts.models import Person
from campaigns.rules.refusals import Refusal


class TooFast(Refusal):
    pass


def enforce_rate_limit(person: Person) -> None:
    sent = _sent_in(int(time.monotonic() // 60))
    sent[person.pk] += 1
    if sent[person.pk] > settings.COMMANDS_A_MINUTE:
        raise TooFast(
            gettext_noop("That is more than %(most)s actions in a minute. Wait a little."),
            most=settings.COMMANDS_A_MINUTE,
        )


@lru_cache(maxsize=1)
def _sent_in(minute: int) -> Counter[int]:
    return Counter()
