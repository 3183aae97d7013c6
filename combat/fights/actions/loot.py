"""The spoils of a fight, handed out in one step."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from django.utils.translation import gettext_noop

from campaigns.core.act import Act
from campaigns.core.action import action
from campaigns.library.models import LibraryEntry
from campaigns.rules.arguments import Ordinal
from campaigns.rules.names import Key, Name, fold
from campaigns.rules.refusals import Refusal, Stale
from characters.kinds import THING
from characters.party.actions.giving import give_coins, give_named_things, give_things
from characters.rules.sheet import MAX_QUANTITY
from characters.rules.specs import Coins
from characters.rules.typed_lists import item_of, lines_of, stem
from combat.fights.models import Fight
from combat.rules.treasure import Treasure

HANDED_OUT = gettext_noop("Some of this treasure has been handed out since. Open the loot again.")


@action("combat.hand_out_loot")
def hand_out_loot(
    act: Act,
    coins: Coins,
    among: Sequence[Key],
    things: Mapping[Key, Name],
    *,
    fight: Key = "",
    prizes: Mapping[Ordinal, Key] | None = None,
) -> None:
    """Shares out coins, and gives each taker the thing named: the library's, if it has one.

    With `fight` the coins are that fight's treasure. `prizes` says who takes each of its things.
    """
    act.require_gm()
    if not (coins or things or prizes):
        raise Refusal(gettext_noop("Name some coins, or a thing for someone."), field="coins")
    if coins:
        give_coins.within(act, among, coins, shared=True)
    if fight or prizes:
        row = act.get(Fight, fight)
        left = _give_prizes(act, row.treasure, prizes or {})
        act.change(row, treasure=replace(left, coins=0) if coins else left)
    shelf = act.rows(LibraryEntry, kind=THING.name, archived=False) if things else []
    for taker, typed in things.items():
        for name, count in _named_in(typed, shelf):
            give_named_things.within(act, [taker], name, count)


def _named_in(typed: str, shelf: Sequence[LibraryEntry]) -> list[tuple[str, int]]:
    """Reads “2 healing potions, rope” as a list. A text that may be one name stays whole."""
    exact = {row.folded: row.name for row in shelf}
    if fold(typed) in exact:
        return [(typed, 1)]
    known = {stem(row.name): row.name for row in shelf} | exact
    read, is_counted, are_all_known = [], False, True
    for line in lines_of(typed):
        item = item_of(line)
        name = known.get(fold(item.name)) or known.get(stem(item.name))
        count = 1 if item.number is None else item.number
        if name and not item.about and 1 <= count <= MAX_QUANTITY:
            read.append((name, count))
            is_counted = is_counted or item.number is not None
        else:
            read.append((line, 1))
            are_all_known = False
    return read if read and (is_counted or are_all_known) else [(typed, 1)]


def _give_prizes(act: Act, treasure: Treasure, takers: Mapping[int, Key]) -> Treasure:
    prizes = list(treasure.prizes)
    for place, taker in takers.items():
        if place >= len(prizes) or (prize := prizes[place]).taken:
            raise Stale(HANDED_OUT)
        if prize.thing:
            give_things.within(act, [taker], prize.thing, prize.count)
        else:
            give_named_things.within(act, [taker], prize.name, prize.count)
        prizes[place] = replace(prize, taken=True)
    return replace(treasure, prizes=tuple(prizes))
