"""The step whose dice the GM may overrule."""

from django.utils.translation import gettext_noop

from campaigns.models.journal import Entry
from campaigns.queries.journal import undo_stack
from campaigns.queries.viewer import Viewer
from campaigns.rules.refusals import Stale
from campaigns.wording.lines import read_fact
from campaigns.wording.overruling import Thrown

NOT_THE_LATEST = gettext_noop("Only the latest step can be overruled. Undo the later ones.")


def latest_throws(viewer: Viewer, number: int) -> tuple[Entry, Thrown]:
    """`number` is that of the entry which the GM saw on top of the undo stack."""
    viewer.require_gm()
    top = undo_stack(viewer.campaign).select_related("actor").first()
    if top and top.number == number:
        for fact in map(read_fact, top.facts):
            if isinstance(fact, Thrown):
                return top, fact
    raise Stale(NOT_THE_LATEST)
