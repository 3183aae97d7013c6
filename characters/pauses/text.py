"""The campaign's clock in words."""

from django.utils.translation import gettext as _

from characters.rules.durations import MINUTES_IN, Span

HOUR = MINUTES_IN[Span.HOURS]
DAY = MINUTES_IN[Span.DAYS]


def clock_text(clock: int) -> str:
    return _("Day %(day)s, %(time)s") % {"day": clock // DAY + 1, "time": time_text(clock)}


def time_text(clock: int) -> str:
    return f"{clock % DAY // HOUR:02}:{clock % HOUR:02}"


def minutes_until(time: int, clock: int) -> int:
    """Returns how long it is until the clock next shows this many minutes after midnight."""
    return (time - clock - 1) % DAY + 1


def times_ahead(clock: int) -> list[tuple[str, int]]:
    """Returns the times that stories go by, each with the minutes until it, the nearest first."""
    hours = {
        _("Until morning"): 6,
        _("Until noon"): 12,
        _("Until evening"): 19,
        _("Until midnight"): 0,
    }
    ahead = ((words, minutes_until(hour * HOUR, clock)) for words, hour in hours.items())
    return sorted(ahead, key=lambda one: one[1])


def is_night(clock: int) -> bool:
    return not 6 * HOUR <= clock % DAY < 21 * HOUR
