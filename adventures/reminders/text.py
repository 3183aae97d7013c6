"""A reminder's schedule in words."""

from django.utils.translation import gettext as _

from adventures.rules.reminders import Schedule
from characters.sheets.text.mechanics import chance_text, stretch_text


def schedule_text(schedule: Schedule) -> str:
    """Returns a phrase such as “every 20 minutes, 1 in 6”."""
    when = _("every %(stretch)s") if schedule.repeats else _("once, after %(stretch)s")
    parts = [when % {"stretch": stretch_text(schedule.minutes)}]
    return ", ".join([*parts, chance_text(schedule.chance)] if schedule.chance else parts)
