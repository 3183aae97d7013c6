"""The spoils of a fight, handed out in one step."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from django.utils.translation import gettext_noop

from campaigns.core.act import Act
from campaigns.core.action import action
from campaigns.library.models import LibraryEntry
from campaigns.rules.arguments import Ordinal
from campaigns.rules.names import Key, fold
from campaigns.rules.refusals import Refusal, Stale
from characters.kinds import THING
from characters.party.actions.giving import give_coins, give_named_things, give_things
from characters.rules.specs import Coins
from characters.rules.typed_lists import Listing, lines_of
from combat.fights.models import Fight
from combat.rules.treasure import Treasure

HANDED_OUT = gettext_noop("Some of this treasure has been handed out since. Open the loot again.")


@action("combat.hand_out_loot")
def hand_out_loot(
    act: Act,
    coins: Coins,
    among: Sequence[Key],
    things: Mapping[Key, Listing],
    *,
    fight: Key = "",
    prizes: Mapping[Ordinal, Key] | None = None,
) -> None:
    """Shares out coins, and gives each taker the things that were typed for them.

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
    for taker, typed in things.items():
        is_one = act.rows(LibraryEntry, kind=THING.name, folded=fold(typed), archived=False)
        for line in [typed] if is_one else lines_of(typed) or [typed]:
            give_named_things.within(act, [taker], line)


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
