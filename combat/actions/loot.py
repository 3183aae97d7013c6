"""The spoils of a fight, handed out in one step."""

from collections.abc import Mapping, Sequence

from django.utils.translation import gettext_noop

from campaigns.actions.act import Act
from campaigns.actions.path import action
from campaigns.models.library import LibraryEntry
from campaigns.rules.names import Key, fold
from campaigns.rules.refusals import Refusal
from characters.actions.giving import give_coins, give_plain_things, give_things
from characters.kinds import THING


@action
def hand_out_loot(act: Act, coins: int, among: Sequence[Key], things: Mapping[Key, str]) -> None:
    """`things` names a thing for each taker: the library's, if it has one of that name."""
    act.require_gm()
    if not coins and not things:
        raise Refusal(gettext_noop("Name some coins, or a thing for someone."), field="coins")
    if coins:
        give_coins.within(act, among, coins, shared=True)
    names = [fold(name) for name in things.values()]
    entries = act.rows(LibraryEntry, kind=THING.name, folded__in=names, archived=False)
    known = {entry.folded: entry.key for entry in entries}
    for taker, name in things.items():
        if fold(name) in known:
            give_things.within(act, [taker], known[fold(name)])
        else:
            give_plain_things.within(act, [taker], name)
