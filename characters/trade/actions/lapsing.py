"""Offers close when their subject goes, whichever action takes it away."""

from campaigns.core.act import Act
from campaigns.core.written import has_altered
from characters.rules.sheet import Thing
from characters.sheets.models import Sheet
from characters.trade.journal.offers import Deal, OfferLapsed
from characters.trade.models import Lapse, Merchant, Offer, Ware


def offers_with_sides(act: Act, **narrowed: object) -> list[Offer]:
    """Returns offers whose characters are the rows that this action holds."""
    offers = act.rows(Offer, **narrowed)
    named = {pk for offer in offers for pk in (offer.sheet_id, offer.friend_id) if pk}
    sides = {row.pk: row for row in act.rows(Sheet, pk__in=named)}
    for offer in offers:
        offer.sheet = sides[offer.sheet_id]
        offer.friend = sides[offer.friend_id] if offer.friend_id else None
    return offers


def why_lapsed(act: Act, offer: Offer) -> Lapse | None:
    """Returns why an offer cannot stand. A faint or a short purse may pass, so neither counts."""
    seller, goods = offer.seller, offer.goods
    for side, gone in ((seller, Lapse.SELLER_GONE), (offer.buyer, Lapse.BUYER_GONE)):
        if isinstance(side, Sheet) and (side.dead or not side.in_play):
            return gone
    if not goods:
        return None
    return _off_sheet(seller, goods) if isinstance(seller, Sheet) else _off_shelf(act, goods)


def drop_offers(act: Act, merchant: Merchant) -> None:
    """Deletes a merchant's offers. No card stays, since the merchant's page says trade is over."""
    for offer in offers_with_sides(act, merchant=merchant):
        if not offer.lapsed:
            act.journal(OfferLapsed(Deal.of(offer), Lapse.NOT_TRADING))
        act.delete(offer)


def close_lapsed_offers(act: Act) -> None:
    if has_altered(act, Sheet, "things", "dead", "status") or has_altered(act, Ware):
        for offer in offers_with_sides(act, lapsed=""):
            if why := why_lapsed(act, offer):
                act.change(offer, lapsed=why)
                act.journal(OfferLapsed(Deal.of(offer), why))


def _off_sheet(seller: Sheet, goods: Thing) -> Lapse | None:
    held = next((thing for thing in seller.things if thing.key == goods.key), None)
    if held is None:
        return Lapse.PARTED_WITH
    if held.spec != goods.spec:
        return Lapse.CHANGED
    return Lapse.TOO_FEW if held.quantity < goods.quantity else None


def _off_shelf(act: Act, goods: Thing) -> Lapse | None:
    for ware in act.rows(Ware, key=goods.key):
        if ware.quantity is None or ware.quantity >= goods.quantity:
            return None
        return Lapse.TOO_FEW if ware.quantity else Lapse.SOLD_OUT
    return Lapse.OFF_SALE
