"""The words for research: its sources, its results and each step of a topic's story."""

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, pgettext_lazy

from magic.rules.research import Attempt, Help, PointSource, ResearchOutcome, Step, Verdict, WentOn

SOURCES = {
    PointSource.TEACHER: pgettext_lazy("source of RP", "A teacher"),
    PointSource.BOOK: pgettext_lazy("source of RP", "A book"),
    PointSource.LIBRARY: pgettext_lazy("source of RP", "A library"),
    PointSource.TEMPLE: pgettext_lazy("source of RP", "A temple"),
    PointSource.DREAM: pgettext_lazy("source of RP", "A dream"),
    PointSource.INSIGHT: pgettext_lazy("source of RP", "An insight"),
}
OUTCOMES = {
    ResearchOutcome.WISHED: gettext_lazy("As wished"),
    ResearchOutcome.RESTRICTED: gettext_lazy("Restricted"),
    ResearchOutcome.OTHER: gettext_lazy("Something else in the field"),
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
