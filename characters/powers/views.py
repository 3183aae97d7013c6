"""Powers in play, and what their editor fetches: the gallery and the sentence."""

from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext

from campaigns.core.act import Intent
from campaigns.core.forms.base import cleaned
from campaigns.core.viewer import Viewer
from campaigns.core.views.base import command, page, show
from campaigns.journal.models import Entry
from campaigns.library.forms import RowAddressForm
from campaigns.rules.names import Key
from characters.powers import actions
from characters.powers.forms import play
from characters.powers.forms.editor import EDITOR, Home, PowerRow
from characters.powers.queries import power_choices
from characters.powers.recipes import gallery
from characters.powers.text.sentences import sentence_of
from characters.powers.text.voice import Voice
from characters.rules.powers.flaws import doubt_of, flaw_of
from characters.rules.powers.moments import When


@page
def choose_power(request: HttpRequest, viewer: Viewer, key: Key, power: str) -> HttpResponse:
    choices = power_choices(viewer, key, power) | {"aimed": request.GET.get("targets", "")}
    return show(request, viewer, "characters/powers/play.html#dialog", **choices)


@command
def use_power(request: HttpRequest, viewer: Viewer, by: Intent, key: Key) -> Entry:
    typed = cleaned(play.UsePowerForm(request.POST))
    return actions.use_power(by, key, typed["using"], typed["targets"], typed["mana"])


@command
def switch_power(request: HttpRequest, viewer: Viewer, by: Intent, key: Key) -> Entry:
    return actions.switch_power(by, key, **cleaned(play.SwitchForm(request.POST)))


@command
def roll_again(request: HttpRequest, viewer: Viewer, by: Intent) -> Entry:
    return actions.roll_again(by, **cleaned(play.SecondTryForm(request.POST)))


@command
def set_circumstance(request: HttpRequest, viewer: Viewer, by: Intent) -> Entry:
    return actions.set_circumstance(by, **cleaned(play.CircumstanceForm(request.POST)))


@command
def reveal_powers(request: HttpRequest, viewer: Viewer, by: Intent, key: Key, thing: Key) -> Entry:
    return actions.reveal_powers(by, key, thing)


@page
def recipes(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    address = cleaned(RowAddressForm(request.GET))
    home = Home(address["home"]) if address["home"] in list(Home) else Home.ANY
    wishes, voice = gallery(viewer.language), Voice(viewer.house_rules)
    offered = [
        (key, wishes[key].wish, sentence_of(recipe.power, voice), recipe.power.when)
        for key, recipe in gallery(viewer.campaign.language).items()
        if home.allows(recipe.power.when)
    ]
    offered.sort(key=lambda one: (one[3] is When.AT_ONCE) != (home is Home.APPLIED))
    return show(request, viewer, f"{EDITOR}#gallery", recipes=offered, **address)


def sketched(request: HttpRequest, viewer: Viewer) -> PowerRow:
    """Returns the row of the power that the address names, as it now stands in its editor."""
    return PowerRow(viewer, request.POST, sketch=True, **cleaned(RowAddressForm(request.GET)))


@command
def preview_power(request: HttpRequest, viewer: Viewer, by: Intent) -> HttpResponse:
    """Words a power as it is edited. While a part is invalid, the last sentence stays."""
    form = sketched(request, viewer)
    if not form.is_valid():
        return HttpResponse(status=204)
    flaw = flaw_of(power) or doubt_of(power) if (power := form.result()).then else None
    return show(request, viewer, f"{EDITOR}#sentence", form=form, flaw=flaw and gettext(flaw))
