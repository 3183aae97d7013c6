"""What the journal says of offers, exchanges and the stash."""

from dataclasses import dataclass
from typing import assert_never

from django.utils.translation import gettext as _

from campaigns.journal.lines import Line, Topic, wording
from campaigns.rules.facts import Fact, Who
from campaigns.rules.reader import Reader
from characters.sheets.models import Sheet
from characters.sheets.text.numbers import coins_text, stack_text
from characters.trade.models import Lapse, Offer


@dataclass(frozen=True, slots=True)
class Deal:
    """The terms of an offer. A merchant is only a name, and no `thing` means a gift of coins."""

    seller: Who | str
    buyer: Who | str
    price: int
    thing: str = ""
    quantity: int = 1

    @staticmethod
    def of(offer: Offer) -> "Deal":
        sides = (offer.seller, offer.buyer)
        seller, buyer = (side.who if isinstance(side, Sheet) else side.name for side in sides)
        if not offer.goods:
            return Deal(seller, buyer, offer.price)
        return Deal(seller, buyer, offer.price, offer.goods.spec.name, offer.goods.quantity)


def _details(deal: Deal, reader: Reader) -> dict[str, str]:
    """Returns the words of a deal. `giver`, `taker` and `gift` serve when only one side gives."""
    seller, buyer = (s if isinstance(s, str) else s.name for s in (deal.seller, deal.buyer))
    goods, price = stack_text(deal.thing, deal.quantity), coins_text(deal.price, reader.house_rules)
    giver, taker, gift = (seller, buyer, goods) if deal.thing else (buyer, seller, price)
    sale = {"seller": seller, "buyer": buyer, "goods": goods, "price": price}
    return sale | {"giver": giver, "taker": taker, "gift": gift}


@dataclass(frozen=True, slots=True)
class OfferMade(Fact):
    deal: Deal
    by_seller: bool


@wording(OfferMade, Topic.TRADE)
def _offer_made(fact: OfferMade, reader: Reader) -> str:
    deal = fact.deal
    if not deal.thing or (fact.by_seller and not deal.price):
        sentence = _("%(giver)s holds out %(gift)s to %(taker)s.")
    elif fact.by_seller:
        sentence = _("%(seller)s asks %(price)s of %(buyer)s for %(goods)s.")
    else:
        sentence = _("%(buyer)s offers %(seller)s %(price)s for %(goods)s.")
    return sentence % _details(deal, reader)


@dataclass(frozen=True, slots=True)
class OfferEnded(Fact):
    deal: Deal
    by: str
    withdrawn: bool


@wording(OfferEnded, Topic.TRADE)
def _offer_ended(fact: OfferEnded, reader: Reader) -> Line:
    if fact.withdrawn:
        sentence = _("%(name)s withdraws the offer: %(gift)s.")
    else:
        sentence = _("%(name)s declines the offer: %(gift)s.")
    return Line(sentence % (_details(fact.deal, reader) | {"name": fact.by}), tone="quiet")


@dataclass(frozen=True, slots=True)
class OfferReplaced(Fact):
    deal: Deal


@wording(OfferReplaced, Topic.TRADE)
def _offer_replaced(fact: OfferReplaced, reader: Reader) -> str:
    if fact.deal.thing and fact.deal.price:
        sentence = _(
            "This replaces the earlier offer, which was not taken: %(goods)s for %(price)s."
        )
    else:
        sentence = _("This replaces the earlier offer, which was not taken: %(gift)s.")
    return sentence % _details(fact.deal, reader)


@dataclass(frozen=True, slots=True)
class OfferLapsed(Fact):
    deal: Deal
    why: Lapse


@wording(OfferLapsed, Topic.TRADE)
def _offer_lapsed(fact: OfferLapsed, reader: Reader) -> str:
    details = _details(fact.deal, reader)
    closes = _("The offer of %(gift)s (%(giver)s → %(taker)s) closes.") % details
    return f"{closes} {lapse_text(fact.why, details['seller'], details['buyer'])}"


def lapse_text(why: Lapse, seller: str, buyer: str) -> str:
    match why:
        case Lapse.SOLD_OUT:
            return _("It is sold out.")
        case Lapse.TOO_FEW:
            return _("Too few are left.")
        case Lapse.OFF_SALE:
            return _("It is no longer for sale.")
        case Lapse.NOT_TRADING:
            return _("The merchant has stopped trading.")
        case Lapse.PARTED_WITH:
            return _("%(name)s no longer has it.") % {"name": seller}
        case Lapse.CHANGED:
            return _("The thing has changed since.")
        case Lapse.SELLER_GONE | Lapse.BUYER_GONE:
            name = seller if why is Lapse.SELLER_GONE else buyer
            return _("%(name)s is out of play.") % {"name": name}
        case _:
            assert_never(why)


@dataclass(frozen=True, slots=True)
class OfferPutAway(Fact):
    deal: Deal


@wording(OfferPutAway, Topic.TRADE)
def _offer_put_away(fact: OfferPutAway, reader: Reader) -> Line:
    text = _("A closed offer is put away: %(gift)s.") % _details(fact.deal, reader)
    return Line(text, tone="quiet")


@dataclass(frozen=True, slots=True)
class Exchanged(Fact):
    deal: Deal


@wording(Exchanged, Topic.TRADE)
def _exchanged(fact: Exchanged, reader: Reader) -> str:
    deal = fact.deal
    if not deal.thing or not deal.price:
        sentence = _("%(giver)s gives %(gift)s to %(taker)s.")
    elif isinstance(deal.buyer, str):
        sentence = _("%(seller)s sells %(goods)s to %(buyer)s for %(price)s.")
    else:
        sentence = _("%(buyer)s buys %(goods)s from %(seller)s for %(price)s.")
    return sentence % _details(deal, reader)


@dataclass(frozen=True, slots=True)
class Stashed(Fact):
    """Things or, with no `thing`, coins were put in the stash. Below 0, they were taken out."""

    who: Who
    by: int
    thing: str = ""


@wording(Stashed, Topic.TRADE)
def _stashed(fact: Stashed, reader: Reader) -> str:
    count = abs(fact.by)
    what = stack_text(fact.thing, count) if fact.thing else coins_text(count, reader.house_rules)
    if fact.by > 0:
        sentence = _("%(name)s puts %(what)s in the stash.")
    else:
        sentence = _("%(name)s takes %(what)s from the stash.")
    return sentence % {"name": fact.who.name, "what": what}
