"""The GM's tools for one fighter, and for what players see of foes."""

from django.http import HttpRequest, HttpResponse

from campaigns.core.act import Intent
from campaigns.core.forms.base import cleaned
from campaigns.core.viewer import Viewer
from campaigns.core.views.base import command, gm_page, show
from campaigns.journal.models import Entry
from campaigns.rules.names import Key
from combat.fights.actions import fighters, morale
from combat.fights.forms import (
    FoesShownForm,
    MoraleForm,
    MoveForm,
    RenameForm,
    RevealFighterForm,
    WoundForm,
)
from combat.fights.queries.dialogs import fighter_tools


@gm_page
def fighter(request: HttpRequest, viewer: Viewer, key: Key) -> HttpResponse:
    tools = fighter_tools(viewer, key)
    return show(request, viewer, "combat/fights/tools.html#fighter", wound=WoundForm(), **tools)


@command
def wound(request: HttpRequest, viewer: Viewer, by: Intent, key: Key) -> Entry:
    return fighters.wound_fighter(by, key, **cleaned(WoundForm(request.POST)))


@command
def move(request: HttpRequest, viewer: Viewer, by: Intent, key: Key) -> Entry:
    return fighters.move_fighter(by, key, cleaned(MoveForm(request.POST))["before"] or None)


@command
def reveal(request: HttpRequest, viewer: Viewer, by: Intent, key: Key) -> Entry:
    return fighters.reveal_fighter(by, key, **cleaned(RevealFighterForm(request.POST)))


@command
def rename(request: HttpRequest, viewer: Viewer, by: Intent, key: Key) -> Entry:
    return fighters.rename_fighter(by, key, **cleaned(RenameForm(request.POST)))


@command
def remove(request: HttpRequest, viewer: Viewer, by: Intent, key: Key) -> Entry:
    return fighters.remove_fighter(by, key)


@command
def show_foes(request: HttpRequest, viewer: Viewer, by: Intent) -> Entry:
    return fighters.show_foes(by, **cleaned(FoesShownForm(request.POST)))


@command
def answer_morale(request: HttpRequest, viewer: Viewer, by: Intent) -> Entry:
    return morale.answer_morale(by, **cleaned(MoraleForm(request.POST)))
