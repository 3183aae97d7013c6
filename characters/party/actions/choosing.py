"""The sheets that the GM has ticked, as they stand once the action has its lock."""

from collections.abc import Sequence

from django.utils.translation import gettext_noop

from campaigns.core.act import Act
from campaigns.rules.names import Key
from campaigns.rules.refusals import Refusal, Stale
from characters.sheets.models import IN_PLAY, Sheet, Status


def still_in_play(act: Act, keys: Sequence[Key], among: Sequence[Status] = IN_PLAY) -> list[Sheet]:
    """Returns the sheets, oldest first. It refuses if one of them has left play."""
    rows = act.rows(Sheet, key__in=keys, status__in=among)
    if len(rows) < len(set(keys)):
        raise Stale(gettext_noop("One of these characters is no longer in play. Choose again."))
    return rows


def chosen_by_gm(act: Act, keys: Sequence[Key], among: Sequence[Status] = IN_PLAY) -> list[Sheet]:
    """Returns the sheets that the GM chose, each once and in that order. There must be one."""
    act.require_gm()
    if not keys:
        raise Refusal(gettext_noop("Choose at least one character."), field="sheets")
    return sorted(still_in_play(act, keys, among), key=lambda row: keys.index(row.key))
