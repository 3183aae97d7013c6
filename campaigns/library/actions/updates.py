"""The GM's answer to what is new in the starter set."""

from typing import Annotated

from django.utils.translation import gettext_noop
from pydantic import Field, StringConstraints

from campaigns.core.act import Act
from campaigns.core.action import action
from campaigns.library import editions
from campaigns.library.actions.entries import add_entry, revise_entry
from campaigns.library.journal import StarterAnswered
from campaigns.library.models import LibraryEntry
from campaigns.library.queries.updates import Update, is_unanswered, updates_to
from campaigns.rules.refusals import Refusal, Stale

Token = Annotated[str, StringConstraints(max_length=200)]
Tokens = Annotated[tuple[Token, ...], Field(max_length=1000)]


@action("campaigns.take_starter_updates")
def take_starter_updates(act: Act, tokens: Tokens) -> None:
    """Takes these updates, or none. The rest stay on offer, but are announced no more."""
    act.require_gm()
    if not tokens and not is_unanswered(act.campaign):
        raise Refusal(gettext_noop("Tick the entries that you want."))
    chosen = _chosen(act, set(tokens))
    for one in chosen:
        if one.row is None:
            add_entry(act, one.kind, one.spec, key=one.key, starter_taken=one.fingerprint)
        else:
            revise_entry(act, one.kind, one.row, one.spec)
            act.change(one.row, starter_taken=one.fingerprint)
    act.change(act.campaign, starter_seen=editions.present_mark(act.campaign.language))
    added = sum(one.row is None for one in chosen)
    secret = all(one.kind.secret or (one.row and one.row.hidden) for one in chosen)
    act.journal(StarterAnswered(added, len(chosen) - added), only=[] if secret else None)


def _chosen(act: Act, tokens: set[str]) -> list[Update]:
    updates = updates_to(act.rows(LibraryEntry), act.campaign.language)
    chosen = [one for one in updates if one.token in tokens]
    if len(chosen) < len(tokens):
        raise Stale(gettext_noop("The library has changed meanwhile. Look through the list again."))
    for one in chosen:
        for needed in updates[one]:
            if needed.token not in tokens:
                raise Refusal(
                    gettext_noop("“%(name)s” needs “%(other)s”. Tick both, or neither."),
                    name=one.spec.name,
                    other=needed.spec.name,
                )
    return chosen
