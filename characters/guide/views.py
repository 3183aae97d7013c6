"""The house rules page, the players' guide that tells the game by them, and the GM's."""

from django.http import HttpRequest, HttpResponse

from campaigns.core.act import Intent
from campaigns.core.forms.base import cleaned, valid
from campaigns.core.viewer import GONE, Viewer
from campaigns.core.views.base import command, page, show
from campaigns.journal.models import Entry
from campaigns.rules.refusals import NotFound
from characters.guide import actions
from characters.guide.forms import OptionForm, PresetForm
from characters.guide.options import OPTIONS
from characters.guide.text import running_chapters


@page
def house_rules_page(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    return show(request, viewer, "characters/guide/house_rules.html")


@command
def set_house_rule(request: HttpRequest, viewer: Viewer, by: Intent, name: str) -> Entry:
    if name not in OPTIONS:
        raise NotFound(GONE)
    form = valid(OptionForm(request.POST, OPTIONS[name], viewer.house_rules))
    return actions.set_house_rule(by, name, form.value)


@command
def choose_preset(request: HttpRequest, viewer: Viewer, by: Intent) -> Entry:
    return actions.choose_preset(by, **cleaned(PresetForm(request.POST)))


@page
def guide(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    return show(request, viewer, "characters/guide/guide.html")


@page
def gm_guide(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    told = running_chapters(viewer.house_rules)
    chapters = [(one, [(rule.text, False) for rule in one.rules]) for one in told]
    return show(request, viewer, "characters/guide/running.html", chapters=chapters)
