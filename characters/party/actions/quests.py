"""A quest's reward."""

from collections.abc import Sequence

from campaigns.core.act import Act
from campaigns.core.action import action
from campaigns.rules.names import Key
from campaigns.world.actions import settle_quest
from campaigns.world.models import Page, QuestOutcome, Reward
from characters.party.actions.giving import give_xp


@action("characters.complete_quest")
def complete_quest(
    act: Act, key: Key, sheets: Sequence[Key], amount: Reward, *, shared: bool = False
) -> None:
    """Completes a quest with XP. Everyone sees an award, so it names only a public quest."""
    settle_quest.within(act, key, QuestOutcome.DONE)
    quest = act.get(Page, key)
    if amount:
        reason = quest.name if quest.public else ""
        give_xp.within(act, sheets, amount, shared=shared, reason=reason)
