"""The words for research: its sources, its results and each step of a topic's story."""

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, pgettext_lazy

from magic.rules.research import Attempt, Help, Outcome, Source, Step, Verdict, WentOn

SOURCES = {
    Source.TEACHER: pgettext_lazy("source of RP", "A teacher"),
    Source.BOOK: pgettext_lazy("source of RP", "A book"),
    Source.LIBRARY: pgettext_lazy("source of RP", "A library"),
    Source.TEMPLE: pgettext_lazy("source of RP", "A temple"),
    Source.DREAM: pgettext_lazy("source of RP", "A dream"),
    Source.INSIGHT: pgettext_lazy("source of RP", "An insight"),
}
OUTCOMES = {
    Outcome.WISHED: gettext_lazy("As wished"),
    Outcome.RESTRICTED: gettext_lazy("Restricted"),
    Outcome.OTHER: gettext_lazy("Something else in the field"),
}


def source_text(given: Help) -> str:
    return (
        f"{SOURCES[given.source]}: {given.reason}" if given.reason else str(SOURCES[given.source])
    )


def step_text(step: Step) -> str:
    match step:
        case Attempt(points=points) if step.succeeded:
            return _("A success at %(points)s RP.") % {"points": points}
        case Attempt(points=points):
            return _("A failure at %(points)s RP, which adds 1.") % {"points": points}
        case Help(points) if points < 0:
            return _("−%(points)s RP. %(source)s") % {
                "points": -points,
                "source": source_text(step),
            }
        case Help(points):
            return _("+%(points)s RP. %(source)s") % {"points": points, "source": source_text(step)}
        case Verdict(outcome, spell=spell):
            return _("%(outcome)s: “%(spell)s”.") % {
                "outcome": OUTCOMES[outcome],
                "spell": spell.name,
            }
        case WentOn():
            return _("The search goes on, from 1 RP.")
