"""The spoils of a fight, handed out in one step."""

from collections.abc import Mapping, Sequence

from django.utils.translation import gettext_noop

from campaigns.core.act import Act
from campaigns.core.action import action
from campaigns.rules.names import Key, Name
from campaigns.rules.refusals import Refusal
from characters.party.actions.giving import give_coins, give_named_things
from characters.rules.specs import Coins


@action("combat.hand_out_loot")
def hand_out_loot(act: Act, coins: Coins, among: Sequence[Key], things: Mapping[Key, Name]) -> None:
    """Shares out coins, and gives each taker the thing named: the library's, if it has one."""
    act.require_gm()
    if not coins and not things:
        raise Refusal(gettext_noop("Name some coins, or a thing for someone."), field="coins")
    if coins:
        give_coins.within(act, among, coins, shared=True)
    for taker, name in things.items():
        give_named_things.within(act, [taker], name)
