"""Merchants, offers and the stash, as each viewer may see them."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from django.db.models import Count, Q
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, gettext_noop, ngettext

from campaigns.core.frame import Waiting
from campaigns.core.models import Campaign
from campaigns.core.viewer import EVERYTHING, GONE, Viewer, visibility
from campaigns.faces.queries import face_of
from campaigns.live.cache import usually_empty
from campaigns.live.regions import Audience, region
from campaigns.rules.names import Key, fold
from campaigns.rules.refusals import NotAllowed, NotFound
from campaigns.search.queries import Findable
from campaigns.stage.sources import Source, as_typed
from characters.rules.sheet import Thing
from characters.sheets.models import Sheet
from characters.sheets.queries.sheets import InPlay, companions, control_of, party, played_by
from characters.trade.journal.offers import lapse_text
from characters.trade.models import Lapse, Merchant, Offer, Stash, Ware

SHOP = "shop"


@dataclass(frozen=True, slots=True)
class OnTheCounter:
    offer: Offer
    may_answer: bool
    purse: int | None  # the buyer's, unless that is a merchant
    list_price: int | None  # of all the goods, when a merchant sells them

    @property
    def is_short(self) -> bool:
        return self.purse is not None and self.purse < self.offer.price

    @property
    def worth(self) -> int:
        goods = self.offer.goods
        return goods.spec.price * goods.quantity if goods else 0

    @property
    def is_worn(self) -> bool:
        """Tells whether the seller would have to take the thing off."""
        seller, goods = self.offer.seller, self.offer.goods
        if not goods or not isinstance(seller, Sheet):
            return False
        return any(
            thing.key == goods.key and thing.worn and thing.quantity <= goods.quantity
            for thing in seller.things
        )

    @property
    def why_closed(self) -> str:
        offer = self.offer
        if not offer.lapsed:
            return ""
        return lapse_text(Lapse(offer.lapsed), offer.seller.name, offer.buyer.name)


@visibility(Merchant)
def _visible_merchants(viewer: Viewer) -> Q:
    return EVERYTHING if viewer.is_gm else Q(is_open=True)


@visibility(Ware)
def _visible_wares(viewer: Viewer) -> Q:
    return EVERYTHING if viewer.is_gm else Q(merchant__is_open=True)


@visibility(Stash)
def _visible_stash(viewer: Viewer) -> Q:
    return EVERYTHING


def findable_merchants(viewer: Viewer) -> Iterator[Findable]:
    stock: dict[int, list[str]] = {}
    for ware in viewer.all(Ware):
        stock.setdefault(ware.merchant_id, []).append(ware.spec.name)
    for merchant in viewer.all(Merchant):
        text = f"{merchant.description}\n{', '.join(stock.get(merchant.pk, []))}".strip()
        url = viewer.url("merchant", merchant.key)
        yield Findable(
            merchant.name, url, gettext_lazy("Merchant"), SHOP, text, not merchant.is_open
        )


def merchant_source(viewer: Viewer, key: Key) -> Source:
    merchant = viewer.get(Merchant, key)
    text, picture = as_typed(merchant.description), merchant.picture.name or ""
    return Source(
        merchant.name, viewer.url("merchant", key), text, picture, face_of(merchant, viewer)
    )


def offers_to_answer(viewer: Viewer) -> Iterator[Waiting]:
    if count := sum(one.may_answer for one in offers(viewer)):
        text = ngettext("%(n)s offer to answer", "%(n)s offers to answer", count) % {"n": count}
        yield Waiting(text, viewer.url("trade"), "scales", count)


def offers(viewer: Viewer) -> list[OnTheCounter]:
    """Returns a player's own offers, or for the GM all open ones. Those to answer come first."""
    every = viewer.once(_offers)
    mine = {one.row.pk for one in _in_hand(viewer)} if every else set()

    def speaks_for(side: Sheet | Merchant) -> bool:
        return side.pk in mine if isinstance(side, Sheet) else viewer.is_gm

    def is_shown(offer: Offer) -> bool:
        return bool(mine & {offer.sheet_id, offer.friend_id}) or (viewer.is_gm and not offer.lapsed)

    shown = [
        OnTheCounter(
            offer,
            may_answer=speaks_for(offer.answerer) and not offer.lapsed,
            purse=getattr(offer.buyer, "coins", None),
            list_price=_list_price(viewer, offer),
        )
        for offer in filter(is_shown, every)
    ]
    return sorted(shown, key=lambda one: not one.may_answer)


def gifts_waiting(viewer: Viewer, trader: InPlay) -> list[Offer]:
    """Returns the character's open offers to friends, which a new one of that thing replaces."""
    own = (offer for offer in viewer.once(_offers) if offer.sheet_id == trader.row.pk)
    return [offer for offer in own if offer.friend and not offer.lapsed]


def traders(viewer: Viewer) -> list[InPlay]:
    """Returns the characters for whom the viewer may trade now."""
    return [one for one in played_by(viewer) if one.value.standing]


def trading_as(viewer: Viewer, key: Key) -> dict[str, Any]:
    """Returns a dialog's context for the character named, or else for the viewer's first."""
    mine = traders(viewer) + [
        one for one in _bearers(viewer) if one.row.key == key and one.row.kept
    ]
    for one in mine:
        if one.row.key == key or not key:
            return {"trader": one, "traders": mine, "things": by_name(one.value.build.things)}
    raise NotAllowed(gettext_noop("Trading takes a character of yours who is on their feet."))


def friends_of(viewer: Viewer, trader: InPlay) -> list[InPlay]:
    return [one for one in _with_kept(viewer) if one.row != trader.row and not one.value.dead]


def _with_kept(viewer: Viewer) -> list[InPlay]:
    return [*party(viewer), *(one for one in companions(viewer) if one.row.kept)]


def _in_hand(viewer: Viewer) -> list[InPlay]:
    return [one for one in _with_kept(viewer) if control_of(viewer.member, one.row, one.derived)]


def _bearers(viewer: Viewer) -> list[InPlay]:
    """Returns all whose things the viewer may hand over now, companions among them."""
    return [one for one in _in_hand(viewer) if one.value.standing]


def stash_of(viewer: Viewer) -> Stash:
    return viewer.once(_stash)


def stashed_thing(viewer: Viewer, key: Key) -> Thing:
    for thing in stash_of(viewer).things:
        if thing.key == key:
            return thing
    raise NotFound(GONE)


def by_name(things: tuple[Thing, ...]) -> list[Thing]:
    return sorted(things, key=lambda thing: fold(thing.spec.name))


@region("offers", "characters/trade/offers.html", Audience.PERSONAL)
def _offers_region(viewer: Viewer, key: Key) -> dict[str, Any]:
    """Lists offers. Given a sheet's key, it lists only those between that one and a friend."""
    return {"offers": [one for one in offers(viewer) if not key or key in _friends(one.offer)]}


@region("merchants", "characters/trade/trade.html#merchants")
def _merchants_region(viewer: Viewer, key: Key) -> dict[str, Any]:
    counts = viewer.all(Ware).exclude(quantity=0).values_list("merchant").annotate(Count("pk"))
    kinds = dict(counts)
    merchants = sorted(viewer.all(Merchant), key=lambda one: (not one.is_open, fold(one.name)))
    return {"merchants": [(merchant, kinds.get(merchant.pk, 0)) for merchant in merchants]}


@region("shops", "characters/trade/trade.html#shops", rests_on=[Merchant])
def _shops_region(viewer: Viewer, key: Key) -> dict[str, Any] | SafeString:
    merchants = viewer.once(_open_merchants)
    return {"merchants": merchants} if merchants else SafeString()


@usually_empty(Merchant, "is_open")
def _open_merchants(campaign: Campaign) -> list[Merchant]:
    found = Merchant.objects.filter(campaign=campaign, is_open=True)
    return sorted(found, key=lambda one: fold(one.name))


@region("stock", "characters/trade/stock.html", Audience.PERSONAL)
def _stock_region(viewer: Viewer, key: Key) -> dict[str, Any]:
    merchant, wares = viewer.once(_stock, key)
    if merchant is None or not (merchant.is_open or viewer.is_gm):
        return {"closed": _("This merchant is not trading now.")}
    mine = traders(viewer) if merchant.is_open else []
    only = mine[0] if len(mine) == 1 and not viewer.is_gm else None
    return {"merchant": merchant, "wares": wares, "traders": mine, "buyer": only}


@region("stash", "characters/trade/stash.html#card", Audience.PERSONAL)
def _stash_region(viewer: Viewer, key: Key) -> dict[str, Any]:
    stash = stash_of(viewer)
    return {"coins": stash.coins, "things": by_name(stash.things), "traders": traders(viewer)}


@region("give", "characters/trade/give.html#button", Audience.PERSONAL)
def _give_region(viewer: Viewer, key: Key) -> dict[str, Any]:
    return {"key": key, "may_give": any(one.row.key == key for one in _bearers(viewer))}


@usually_empty(Offer)
def _offers(campaign: Campaign) -> list[Offer]:
    found = Offer.objects.filter(campaign=campaign).select_related("sheet", "friend", "merchant")
    return list(found.order_by("pk"))


def _friends(offer: Offer) -> tuple[Key, ...]:
    return (offer.sheet.key, offer.friend.key) if offer.friend else ()


def _list_price(viewer: Viewer, offer: Offer) -> int | None:
    if not offer.goods or not isinstance(offer.seller, Merchant):
        return None
    each = viewer.once(_list_prices).get(offer.goods.key)
    return None if each is None else each * offer.goods.quantity


def _list_prices(campaign: Campaign) -> dict[Key, int]:
    haggling = Offer.objects.filter(campaign=campaign).values("merchant")
    return dict(Ware.objects.filter(merchant__in=haggling).values_list("key", "price"))


def _stock(campaign: Campaign, key: Key) -> tuple[Merchant | None, list[Ware]]:
    merchant = Merchant.objects.filter(campaign=campaign, key=key).first()
    wares = Ware.objects.filter(merchant=merchant) if merchant else []
    return merchant, sorted(wares, key=lambda ware: fold(ware.spec.name))


def _stash(campaign: Campaign) -> Stash:
    return Stash.objects.filter(campaign=campaign).first() or Stash()
