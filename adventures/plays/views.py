"""The dialogs that a GM's text opens, and the editor's Insert menu."""

from django.http import HttpRequest, HttpResponse

from adventures.plays.forms import HandOutForm, InsertForm
from adventures.rules.amounts import Unit
from campaigns.core.act import Intent
from campaigns.core.forms.base import cleaned, valid
from campaigns.core.viewer import GONE, Viewer
from campaigns.core.views.base import command, gm_page, show
from campaigns.library.queries.entries import look_up
from campaigns.library.shelves import SHELVES
from campaigns.rules.dice import RandomRoller
from campaigns.rules.names import Key
from campaigns.rules.refusals import NotFound
from characters.party.views.giving import GIFTS, recipients
from characters.rules.mechanics import Heal
from characters.rules.powers.power import first
from characters.rules.powers.results import Rises
from characters.rules.sheet import SheetValue
from characters.rules.specs import ConditionSpec
from characters.trade.models import Merchant, Ware
from combat.rules.encounters import rolled
from combat.rules.treasure import TREASURE

DIALOGS = "adventures/plays/dialogs.html"
# The gift by which each is handed out.
_GIFTS = {Unit.COINS: "coins", Unit.XP: "xp", "thing": "things", "condition": "condition"}


@gm_page
def hand_out(request: HttpRequest, viewer: Viewer, what: str) -> HttpResponse:
    """Rolls any dice for the GM to accept or type over. Nothing is stored until then."""
    if what not in _GIFTS:
        raise NotFound(GONE)
    asked, gift = cleaned(HandOutForm(request.GET)), GIFTS[_GIFTS[what]]
    dice, shelf = asked["count"], SHELVES.get(what)
    number = rolled(dice or 1, RandomRoller(), TREASURE)
    form = gift.form_for(viewer)
    form.initial = {"amount": number, "quantity": number}
    entry = shelf and look_up(viewer, shelf.kind, asked["entry"])
    whom = recipients(request, viewer, for_all=gift.for_all)
    if entry and what == "condition" and not whom["ticked"]:
        whom["ticked"] = [one.row.key for one in whom["members"] if _needs(one.value, entry.spec)]
    return show(
        request,
        viewer,
        "characters/party/giving.html",
        what=_GIFTS[what],
        part=f"{DIALOGS}#hand_out",
        title=gift.title,
        form=form,
        entry=entry,
        card=shelf and entry and shelf.card(entry.spec, viewer),
        dice=dice if dice and dice.pools else None,
        number=number,
        shared=what == Unit.COINS,
        **whom,
    )


def _needs(sheet: SheetValue, condition: ConditionSpec) -> bool:
    """What only heals starts with the living ticked, and what raises with the fallen."""
    if first(condition.mechanics, Rises):
        return not sheet.standing
    return {type(one) for one in condition.mechanics} == {Heal} and not sheet.dead


@gm_page
def meet_merchant(request: HttpRequest, viewer: Viewer, key: Key) -> HttpResponse:
    merchant = viewer.get(Merchant, key)
    wares = viewer.all(Ware).filter(merchant=merchant).exclude(quantity=0).order_by("pk")
    return show(request, viewer, f"{DIALOGS}#merchant", merchant=merchant, wares=wares)


@gm_page
def insert_menu(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    form = InsertForm(viewer, page=request.GET.get("page", ""), auto_id="insert-%s")
    return show(request, viewer, f"{DIALOGS}#insert", form=form)


@command
def write_play(request: HttpRequest, viewer: Viewer, by: Intent) -> HttpResponse:
    viewer.require_gm()
    form = valid(InsertForm(viewer, request.POST, page=request.POST.get("within", "")))
    return show(request, viewer, f"{DIALOGS}#written", written=form.written())
