"""The campaign's clock in words."""

from django.utils.translation import gettext as _

from characters.rules.durations import MINUTES_IN, Span

HOUR = MINUTES_IN[Span.HOURS]
DAY = MINUTES_IN[Span.DAYS]


def clock_text(clock: int) -> str:
    day, minutes = divmod(clock, DAY)
    time = f"{minutes // HOUR:02}:{minutes % HOUR:02}"
    return _("Day %(day)s, %(time)s") % {"day": day + 1, "time": time}


def is_night(clock: int) -> bool:
    return not 6 * HOUR <= clock % DAY < 21 * HOUR
