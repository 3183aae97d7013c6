"""The campaign's clock in words."""

from django.utils.translation import gettext as _

from characters.rules.durations import MINUTES_IN, Duration, Span
from characters.words.mechanics import duration_text

HOUR = MINUTES_IN[Span.HOURS]
DAY = MINUTES_IN[Span.DAYS]


def clock_text(clock: int) -> str:
    day, minutes = divmod(clock, DAY)
    time = f"{minutes // HOUR:02}:{minutes % HOUR:02}"
    return _("Day %(day)s, %(time)s") % {"day": day + 1, "time": time}


def stretch_text(minutes: int) -> str:
    """Such as “1 day 2 hours”."""
    parts = []
    for span in (Span.DAYS, Span.HOURS, Span.MINUTES):
        count, minutes = divmod(minutes, MINUTES_IN[span])
        if count:
            parts.append(duration_text(Duration(span, count)))
    return " ".join(parts)


def is_night(clock: int) -> bool:
    return not 6 * HOUR <= clock % DAY < 21 * HOUR
