"""The GM's merchants and their stock."""

from django.utils.translation import gettext_noop

from campaigns.core.act import Act
from campaigns.core.action import action, aside
from campaigns.core.prose import save_prose
from campaigns.library.actions.entries import take_entry
from campaigns.pictures.storage import Picture, replace_picture
from campaigns.rules.arguments import Ordinal, Prechecked, Seen
from campaigns.rules.names import Key, Name, Text
from campaigns.rules.refusals import Refusal, Stale
from characters.kinds import THING
from characters.rules.sheet import MAX_QUANTITY, InStock, Origin
from characters.rules.specs import Coins, ThingSpec
from characters.sheets.scenes import origin_of
from characters.trade.actions.lapsing import drop_offers
from characters.trade.journal.merchants import (
    MerchantAdded,
    MerchantChanged,
    MerchantRemoved,
    Stocked,
    TradeOpened,
    WareChanged,
    WareRemoved,
)
from characters.trade.models import Merchant, Ware

MAX_WARES = 300


@action("characters.add_merchant")
def add_merchant(
    act: Act, name: Name, description: Text = "", *, sells_at_list: bool = True
) -> Key:
    act.require_gm()
    act.journal(MerchantAdded(name), only=[])
    return act.create(Merchant, name=name, description=description, sells_at_list=sells_at_list).key


@action("characters.change_merchant")
def change_merchant(act: Act, key: Key, name: Name, *, sells_at_list: bool) -> None:
    merchant = _merchant(act, key)
    act.change(merchant, name=name, sells_at_list=sells_at_list)
    act.journal(MerchantChanged(name, sells_at_list), only=[])


@aside("characters.describe_merchant")
def describe_merchant(act: Act, key: Key, text: Text, seen: Seen) -> None:
    save_prose(act, _merchant(act, key), "description", text, seen)


@aside("characters.set_merchant_picture")
def set_merchant_picture(act: Act, key: Key, picture: Prechecked[Picture] | None) -> None:
    merchant = _merchant(act, key)
    act.change(merchant, picture=replace_picture(act.campaign, merchant.picture.name, picture))


@action("characters.open_merchant")
def open_merchant(act: Act, key: Key, *, is_open: bool = True) -> None:
    """Opens or closes a merchant. Closing voids the offers that were still open."""
    merchant = _merchant(act, key)
    if merchant.is_open == is_open:
        raise Stale(gettext_noop("That is already done."))
    act.change(merchant, is_open=is_open)
    act.journal(TradeOpened(merchant.name, is_open))
    drop_offers(act, merchant)


@action("characters.remove_merchant")
def remove_merchant(act: Act, key: Key) -> None:
    merchant = _merchant(act, key)
    act.journal(MerchantRemoved(merchant.name), only=None if merchant.is_open else [])
    drop_offers(act, merchant)
    act.delete(merchant)


@action("characters.stock_things")
def stock_things(
    act: Act, key: Key, things: tuple[Key, ...], quantity: InStock | None = None
) -> None:
    """Stocks things of the library at its prices. With no quantity they never run out."""
    merchant = _merchant(act, key)
    if not things:
        raise Refusal(gettext_noop("Choose at least one thing."), field="things")
    entries = [take_entry(act, THING, thing) for thing in things]
    wares = act.rows(Ware, merchant=merchant)
    for entry in entries:
        shelve(act, merchant, wares, entry.spec, origin_of(entry), entry.spec.price, quantity)
    act.journal(Stocked(merchant.name, tuple(entry.spec.name for entry in entries)), only=[])


@action("characters.stock_plain_thing")
def stock_plain_thing(
    act: Act, key: Key, name: Name, price: Coins, quantity: InStock | None
) -> None:
    """Stocks a plain thing that the library does not list."""
    merchant = _merchant(act, key)
    wares = act.rows(Ware, merchant=merchant)
    shelve(act, merchant, wares, ThingSpec(name, price=price), None, price, quantity)
    act.journal(Stocked(merchant.name, (name,)), only=[])


@action("characters.change_ware")
def change_ware(
    act: Act, key: Key, price: Coins, quantity: InStock | None, seen: Ordinal | None
) -> None:
    """Changes a ware. A quantity that is still as `seen` is ignored, so that it undoes no sale."""
    act.require_gm()
    ware = act.get(Ware, key)
    act.change(ware, price=price, quantity=ware.quantity if quantity == seen else quantity)
    act.journal(WareChanged(ware.merchant.name, ware.spec.name, price, ware.quantity), only=[])


@action("characters.remove_ware")
def remove_ware(act: Act, key: Key) -> None:
    act.require_gm()
    ware = act.get(Ware, key)
    act.journal(WareRemoved(ware.merchant.name, ware.spec.name), only=[])
    act.delete(ware)


def shelve(
    act: Act,
    merchant: Merchant,
    wares: list[Ware],
    spec: ThingSpec,
    origin: Origin | None,
    price: int,
    quantity: int | None,
) -> None:
    """Adds to a pile of the very same thing, which keeps its price, or adds a pile to `wares`."""
    for ware in wares:
        if ware.spec == spec:
            if quantity is not None and ware.quantity is not None:
                act.change(ware, quantity=min(MAX_QUANTITY, ware.quantity + quantity))
            elif quantity is None:
                act.change(ware, quantity=None)
            return
    if len(wares) >= MAX_WARES:
        raise Refusal(
            gettext_noop("A merchant stocks at most %(most)s kinds of things."), most=MAX_WARES
        )
    wares.append(
        act.create(
            Ware, merchant=merchant, spec=spec, origin=origin, price=price, quantity=quantity
        )
    )


def _merchant(act: Act, key: Key) -> Merchant:
    act.require_gm()
    return act.get(Merchant, key)
