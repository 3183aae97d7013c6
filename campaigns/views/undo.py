"""Undo."""

from django.http import HttpRequest, HttpResponse
from django.urls import path
from django.utils.translation import gettext as _

from campaigns.actions import journal
from campaigns.actions.act import Intent
from campaigns.forms.base import cleaned
from campaigns.forms.campaigns import UndoForm
from campaigns.queries.viewer import Viewer
from campaigns.views.base import command, done


@command
def undo(request: HttpRequest, viewer: Viewer, by: Intent) -> HttpResponse:
    entry = journal.undo(by, **cleaned(UndoForm(request.POST)))
    return done(request, viewer, entry, note=_("Undone."))


routes = [path("undo/", undo, name="undo")]
