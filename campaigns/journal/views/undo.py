"""Undo, and overruling the latest roll."""

from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _

from campaigns.core.act import Intent
from campaigns.core.forms.base import cleaned
from campaigns.core.viewer import Viewer
from campaigns.core.views.base import command, done, gm_page, show
from campaigns.journal.actions import overruling
from campaigns.journal.actions.undo import undo
from campaigns.journal.forms import OverruleForm, SeenEntryForm, UndoForm
from campaigns.journal.models import Entry
from campaigns.journal.queries.overruling import latest_replay


@command
def undo_latest(request: HttpRequest, viewer: Viewer, by: Intent) -> HttpResponse:
    entry = undo(by, **cleaned(UndoForm(request.POST)))
    return done(request, viewer, entry, note=_("Undone."))


@gm_page
def overrule_dialog(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    top, replay = latest_replay(viewer, **cleaned(SeenEntryForm(request.GET)))
    context = {"number": top.number, "throws": replay.throws}
    return show(request, viewer, "campaigns/journal/overrule.html", **context)


@command
def overrule_roll(request: HttpRequest, viewer: Viewer, by: Intent) -> Entry:
    return overruling.overrule_roll(by, **cleaned(OverruleForm(request.POST)))
