"""The step whose dice the GM may overrule."""

from django.utils.translation import gettext_noop

from campaigns.core.viewer import Viewer
from campaigns.journal.models import Entry
from campaigns.journal.queries.entries import undo_stack
from campaigns.rules.overruling import Replay
from campaigns.rules.refusals import Stale

NOT_THE_LATEST = gettext_noop("Only the latest step can be overruled. Undo the later ones.")


def latest_replay(viewer: Viewer, number: int | None) -> tuple[Entry, Replay]:
    """Returns the top of the undo stack and its replay. `number` is the one the GM saw there."""
    viewer.require_gm()
    top = undo_stack(viewer.campaign).first()
    if top and top.replay and number in (None, top.number):
        return top, top.replay
    raise Stale(NOT_THE_LATEST)
