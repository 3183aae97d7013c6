"""Buying, selling and giving. Each goes by an offer, and changes hands whole or not at all."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.utils.translation import gettext_noop

from campaigns.core.act import Act
from campaigns.core.action import action
from campaigns.core.viewer import GONE
from campaigns.rules.names import Key
from campaigns.rules.refusals import NotAllowed, NotFound, Refusal, Stale
from characters.rules.checks import require_standing
from characters.rules.derive import derive
from characters.rules.scene import Scene
from characters.rules.sheet import Quantity, Thing
from characters.rules.specs import Coins
from characters.rules.things import change_coins, gain_thing, lose_thing
from characters.sheets.actions.control import require_control, require_in_play
from characters.sheets.models import IN_PLAY, Sheet
from characters.sheets.proposals import trial
from characters.sheets.queries.sheets import control_of
from characters.sheets.scenes import playing
from characters.trade.actions.lapsing import offers_with_sides, why_lapsed
from characters.trade.actions.merchants import shelve
from characters.trade.journal.offers import (
    Deal,
    Exchanged,
    OfferEnded,
    OfferMade,
    OfferPutAway,
    OfferReplaced,
)
from characters.trade.models import Merchant, Offer, Ware

MAX_OFFERS = 20
PRICES_SHOWN = 6


@action("characters.buy_at_list")
def buy_at_list(act: Act, ware: Key, sheet: Key, price: Coins, quantity: Quantity = 1) -> None:
    """Buys at once. `price` is the list price of one, as the buyer saw it."""
    row, pile = trader(act, sheet), _ware(act, ware)
    if not pile.merchant.sells_at_list:
        raise Refusal(gettext_noop("This merchant sells only by agreement. Make an offer."))
    if pile.price != price:
        raise Stale(gettext_noop("The price has changed. Look at it once more."))
    _settle(act, _purchase(row, pile, quantity, price * quantity))


@action("characters.offer_to_buy")
def offer_to_buy(act: Act, ware: Key, sheet: Key, price: Coins, quantity: Quantity = 1) -> Key:
    row, pile = trader(act, sheet), _ware(act, ware)
    _require_stock(pile, quantity)
    return _propose(act, _purchase(row, pile, quantity, price))


@action("characters.offer_to_sell")
def offer_to_sell(
    act: Act, merchant: Key, sheet: Key, thing: Key, price: Coins, quantity: Quantity = 1
) -> Key:
    row = trader(act, sheet)
    buyer = _open(act.rows(Merchant, key=merchant))
    goods = lose_thing(trial(row, act.house_rules), row.key, thing, quantity)
    return _propose(act, Offer(sheet=row, merchant=buyer, selling=True, goods=goods, price=price))


@action("characters.offer_thing")
def offer_thing(
    act: Act, sheet: Key, friend: Key, thing: Key, quantity: Quantity = 1, price: Coins = 0
) -> Key | None:
    """Offers a thing to a friend. With no price it is a gift."""
    row = trader(act, sheet)
    goods = lose_thing(trial(row, act.house_rules), row.key, thing, quantity)
    return _to_friend(act, Offer(sheet=row, selling=True, goods=goods, price=price), friend)


@action("characters.offer_coins")
def offer_coins(act: Act, sheet: Key, friend: Key, coins: Coins) -> Key | None:
    row = trader(act, sheet)
    if coins < 1:
        raise Refusal(gettext_noop("Give at least one coin."), field="coins")
    return _to_friend(act, Offer(sheet=row, selling=False, price=coins), friend)


@action("characters.accept_offer")
def accept_offer(act: Act, key: Key) -> None:
    offer = _to_answer(act, key)
    _settle(act, offer)
    act.delete(offer)


@action("characters.counter_offer")
def counter_offer(act: Act, key: Key, price: Coins) -> Key:
    offer = _to_answer(act, key)
    if not offer.goods:
        raise Refusal(gettext_noop("A gift of coins can only be taken or declined."))
    if price == offer.price:
        raise Refusal(gettext_noop("That is the price on offer: just accept it."), field="price")
    counter = Offer(
        sheet=offer.sheet,
        merchant=offer.merchant,
        friend=offer.friend,
        selling=offer.selling,
        goods=offer.goods,
        price=price,
        earlier=(*offer.earlier, offer.price)[-PRICES_SHOWN:],
        waits_for_sheet=not offer.waits_for_sheet,
    )
    act.delete(offer)
    return _propose(act, counter)


@action("characters.end_offer")
def end_offer(act: Act, key: Key) -> None:
    """Ends an offer, for either side or for the GM. One that has lapsed is only put away."""
    offer = _offer(act, key)
    sides = [side for side in (offer.answerer, offer.proposer) if _speaks_for(act, side)]
    if not sides and not act.is_gm:
        raise NotAllowed(gettext_noop("That offer is between others."))
    by = sides[0] if sides else act.member
    if offer.lapsed:
        act.journal(OfferPutAway(Deal.of(offer)), only=[act.member])
    else:
        act.journal(OfferEnded(Deal.of(offer), by.name, withdrawn=by is not offer.answerer))
    act.delete(offer)


def trader(act: Act, sheet: Key) -> Sheet:
    """Returns the character, who must be the person's to play and able to act."""
    row = act.get(Sheet, sheet)
    _require_friend(row)
    _speak_for(act, row)
    return row


@contextmanager
def handing_over(act: Act, *rows: Sheet) -> Iterator[Scene]:
    """Yields a scene whose facts are dropped, since one line tells of the whole exchange."""
    with playing(act, *rows) as scene:
        yield scene
        scene.facts.clear()


def _settle(act: Act, offer: Offer) -> None:
    """Makes the exchange. Coins and goods are checked now, whatever they were at the offer."""
    seller, buyer, goods = offer.seller, offer.buyer, offer.goods
    sheets = [side for side in (seller, buyer) if isinstance(side, Sheet)]
    for row in sheets:
        require_in_play(row)
    with handing_over(act, *sheets) as scene:
        if goods and isinstance(seller, Sheet):
            goods = lose_thing(scene, seller.key, goods.key, goods.quantity)
        elif goods:
            _take_from_stock(act, goods)
        if isinstance(buyer, Sheet):
            change_coins(scene, buyer.key, -offer.price)
        if isinstance(seller, Sheet):
            change_coins(scene, seller.key, offer.price)
        if goods and isinstance(buyer, Sheet):
            gain_thing(scene, buyer.key, goods.spec, goods.quantity, goods.origin, goods.spent)
        elif goods and isinstance(buyer, Merchant):
            # A merchant never lists a thing for less than was paid for it.
            price = max(goods.spec.price, -(-offer.price // goods.quantity))
            wares = act.rows(Ware, merchant=buyer)
            shelve(act, buyer, wares, goods.spec, goods.origin, price, goods.quantity)
    act.journal(Exchanged(Deal.of(offer)))
    _void_earlier(act, offer)


def _propose(act: Act, offer: Offer) -> Key:
    if isinstance(offer.buyer, Sheet) and offer.proposer is offer.buyer:
        change_coins(trial(offer.buyer, act.house_rules), offer.buyer.key, -offer.price)
    act.create_many([offer])
    act.journal(OfferMade(Deal.of(offer), by_seller=offer.proposer is offer.seller))
    _void_earlier(act, offer)
    _make_room(act, offer.sheet)
    return offer.key


def _require_friend(row: Sheet) -> None:
    """Refuses a creature, unless it is somebody's companion."""
    if row.listing and not row.kept:
        raise NotFound(GONE)


def _to_friend(act: Act, offer: Offer, friend: Key) -> Key | None:
    """Puts an offer to a friend, or settles it at once if the same person plays both."""
    row = act.get(Sheet, friend, status__in=IN_PLAY)
    _require_friend(row)
    if row is offer.sheet:
        raise Refusal(gettext_noop("Choose someone else to give it to."), field="to")
    if row.dead:
        require_standing(row.value)
    offer.friend = row
    if not _speaks_for(act, row):
        return _propose(act, offer)
    _settle(act, offer)
    return None


def _void_earlier(act: Act, offer: Offer) -> None:
    """Voids any earlier offer of the same goods between the same two sides."""
    for earlier in offers_with_sides(act, sheet=offer.sheet):
        if earlier is not offer and _subject(earlier) == _subject(offer):
            if not earlier.lapsed:
                act.journal(OfferReplaced(Deal.of(earlier)))
            act.delete(earlier)


def _make_room(act: Act, row: Sheet) -> None:
    own = act.rows(Offer, sheet=row)
    if len(own) <= MAX_OFFERS:
        return
    lapsed = next((offer for offer in own if offer.lapsed), None)
    if lapsed is None:
        raise Refusal(
            gettext_noop("%(name)s already has %(most)s offers open. Withdraw one first."),
            name=row.name,
            most=MAX_OFFERS,
        )
    act.delete(lapsed)


def _subject(offer: Offer) -> tuple[object, ...]:
    return offer.merchant_id, offer.friend_id, offer.selling, offer.goods and offer.goods.key


def _offer(act: Act, key: Key) -> Offer:
    for offer in offers_with_sides(act, key=key):
        return offer
    raise NotFound(gettext_noop("That offer no longer stands. Nothing has changed hands."))


def _to_answer(act: Act, key: Key) -> Offer:
    offer = _offer(act, key)
    if offer.lapsed or why_lapsed(act, offer):
        raise Stale(
            gettext_noop(
                "That offer has closed, since the thing or one of the two sides is gone. "
                "Nothing has changed hands."
            )
        )
    _speak_for(act, offer.answerer)
    return offer


def _speak_for(act: Act, side: Sheet | Merchant) -> None:
    if isinstance(side, Sheet):
        require_control(act, side)
        require_standing(side.value)
    elif not act.is_gm:
        raise NotAllowed(gettext_noop("The GM speaks for the merchant."))


def _speaks_for(act: Act, side: Sheet | Merchant) -> bool:
    if isinstance(side, Merchant):
        return act.is_gm
    return control_of(act.member, side, derive(side.value, act.house_rules)) is not None


def _ware(act: Act, key: Key) -> Ware:
    for ware in act.rows(Ware, key=key):
        _open([ware.merchant])
        return ware
    raise NotFound(gettext_noop("The merchant no longer has that for sale."))


def _open(found: list[Merchant]) -> Merchant:
    if not found or not found[0].is_open:
        raise NotFound(gettext_noop("This merchant is not trading now."))
    return found[0]


def _purchase(row: Sheet, ware: Ware, quantity: int, price: int) -> Offer:
    goods = Thing(ware.key, ware.spec, quantity, origin=ware.origin)
    return Offer(sheet=row, merchant=ware.merchant, selling=False, goods=goods, price=price)


def _require_stock(ware: Ware, quantity: int) -> None:
    if ware.quantity == 0:
        raise Stale(gettext_noop("“%(thing)s” is sold out."), thing=ware.spec.name)
    if ware.quantity is not None and ware.quantity < quantity:
        raise Refusal(
            gettext_noop("The merchant has only %(have)s of “%(thing)s”."),
            field="quantity",
            have=ware.quantity,
            thing=ware.spec.name,
        )


def _take_from_stock(act: Act, goods: Thing) -> None:
    ware = _ware(act, goods.key)
    _require_stock(ware, goods.quantity)
    if ware.quantity is not None:
        act.change(ware, quantity=ware.quantity - goods.quantity)
