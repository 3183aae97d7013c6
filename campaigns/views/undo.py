"""Undo, and overruling the latest roll."""

from django.http import HttpRequest, HttpResponse
from django.urls import path
from django.utils.translation import gettext as _

from campaigns.actions import journal, overruling
from campaigns.actions.act import Intent
from campaigns.forms.base import cleaned
from campaigns.forms.campaigns import OverruleForm, UndoForm
from campaigns.models.journal import Entry
from campaigns.queries.overruling import latest_throws
from campaigns.queries.viewer import Viewer
from campaigns.views.base import command, done, gm_page, show


@command
def undo(request: HttpRequest, viewer: Viewer, by: Intent) -> HttpResponse:
    entry = journal.undo(by, **cleaned(UndoForm(request.POST)))
    return done(request, viewer, entry, note=_("Undone."))


@gm_page
def overrule_dialog(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    top, thrown = latest_throws(viewer, **cleaned(UndoForm(request.GET)))
    context = {"number": top.number, "throws": thrown.throws, "url": viewer.url("overrule_roll")}
    return show(request, viewer, "campaigns/journal/overrule.html", **context)


@command
def overrule_roll(request: HttpRequest, viewer: Viewer, by: Intent) -> Entry:
    return overruling.overrule_roll(by, **cleaned(OverruleForm(request.POST)))


routes = [
    path("undo/", undo, name="undo"),
    path("overrule/faces/", overrule_dialog, name="overrule_dialog"),
    path("overrule/", overrule_roll, name="overrule_roll"),
]
