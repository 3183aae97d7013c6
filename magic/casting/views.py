"""Choosing a spell and casting it from the sheet."""

from urllib.parse import urlencode

from django.http import HttpRequest, HttpResponse, HttpResponseRedirect

from campaigns.core.act import Intent
from campaigns.core.forms.base import cleaned
from campaigns.core.viewer import Viewer
from campaigns.core.views.base import command, page, show
from campaigns.journal.models import Entry
from campaigns.rules.names import Key
from characters.sheets.queries.sheets import open_sheet, party
from magic.casting import actions
from magic.casting.forms import CastForm
from magic.casting.queries import cast_choices, fight_dialog


@page
def cast_dialog(request: HttpRequest, viewer: Viewer, key: Key) -> HttpResponse:
    caster, spell = open_sheet(viewer, key), request.GET.get("spell", "")
    if in_fight := fight_dialog(viewer, key):
        return HttpResponseRedirect(f"{in_fight}?{urlencode({'spell': spell})}")
    targets = [caster, *(one for one in party(viewer) if one.row.key != key)]
    choices = cast_choices(viewer, caster, [one.value for one in targets], chosen=spell)
    return show(request, viewer, "magic/casting/cast.html", url=viewer.url("cast", key), **choices)


@command
def cast(request: HttpRequest, viewer: Viewer, by: Intent, key: Key) -> Entry:
    return actions.cast(by, key, **cleaned(CastForm(request.POST)))
