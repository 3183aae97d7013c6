"""The party's stash: anyone may put in, and anyone may take out."""

from dataclasses import replace

from django.utils.translation import gettext_noop

from campaigns.core.act import Act
from campaigns.core.action import action
from campaigns.rules.names import Key, new_key
from campaigns.rules.refusals import Refusal, Stale
from characters.rules.sheet import MAX_QUANTITY, Quantity
from characters.rules.specs import MAX_COINS, CoinsMoved
from characters.rules.things import MAX_THINGS, change_coins, gain_thing, lose_thing
from characters.trade.actions.offers import handing_over, trader
from characters.trade.journal.offers import Stashed
from characters.trade.models import Stash

FULL = gettext_noop("The stash has no room for that.")


@action("characters.stash_thing")
def stash_thing(act: Act, sheet: Key, thing: Key, quantity: Quantity = 1) -> None:
    row, stash = trader(act, sheet), _stash(act)
    with handing_over(act, row) as scene:
        given = lose_thing(scene, row.key, thing, quantity)
    alike = (each for each in stash.things if (each.spec, each.spent) == (given.spec, given.spent))
    pile = next(alike, None)
    others = tuple(each for each in stash.things if each is not pile)
    if pile:
        pile = replace(pile, quantity=pile.quantity + quantity)
    else:
        pile = replace(given, key=new_key())
    if pile.quantity > MAX_QUANTITY or len(others) >= MAX_THINGS:
        raise Refusal(FULL)
    act.change(stash, things=(*others, pile))
    act.journal(Stashed(row.who, quantity, given.spec.name))


@action("characters.unstash_thing")
def unstash_thing(act: Act, sheet: Key, thing: Key, quantity: Quantity = 1) -> None:
    row, stash = trader(act, sheet), _stash(act)
    pile = next((each for each in stash.things if each.key == thing), None)
    if not pile:
        raise Stale(gettext_noop("Someone has already taken that from the stash."))
    if quantity > pile.quantity:
        raise Refusal(
            gettext_noop("The stash has only %(have)s of “%(thing)s”."),
            field="quantity",
            have=pile.quantity,
            thing=pile.spec.name,
        )
    with handing_over(act, row) as scene:
        gain_thing(scene, row.key, pile.spec, quantity, pile.origin, pile.spent)
    others = tuple(each for each in stash.things if each is not pile)
    left = pile.quantity - quantity
    act.change(stash, things=(*others, replace(pile, quantity=left)) if left else others)
    act.journal(Stashed(row.who, -quantity, pile.spec.name))


@action("characters.stash_coins")
def stash_coins(act: Act, sheet: Key, coins: CoinsMoved) -> None:
    """Puts coins in the stash or, below 0, takes them out."""
    row, stash = trader(act, sheet), _stash(act)
    if not coins:
        raise Refusal(gettext_noop("Give a number other than 0."), field="coins")
    if stash.coins + coins < 0:
        raise Refusal(
            gettext_noop("The stash holds only %(coins)s."), field="coins", coins=stash.coins
        )
    if stash.coins + coins > MAX_COINS:
        raise Refusal(FULL)
    with handing_over(act, row) as scene:
        change_coins(scene, row.key, -coins)
    act.change(stash, coins=stash.coins + coins)
    act.journal(Stashed(row.who, coins))


def _stash(act: Act) -> Stash:
    return next(iter(act.rows(Stash)), None) or act.create(Stash)
