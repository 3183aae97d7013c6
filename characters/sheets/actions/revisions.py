"""A player's answer to a revised race, trait or profession."""

from dataclasses import replace
from typing import Any

from django.utils.translation import gettext_noop

from campaigns.core.act import Act
from campaigns.core.action import action
from campaigns.rules.arguments import Ordinal
from campaigns.rules.names import Key, Name
from campaigns.rules.refusals import Stale
from characters.rules.traits import swap_version
from characters.sheets.actions.control import require_editable, require_owner
from characters.sheets.journal.edits import RevisionAnswered
from characters.sheets.models import Sheet
from characters.sheets.queries.revisions import revisions_for
from characters.sheets.queries.sheets import InPlay
from characters.sheets.scenes import origin_of, playing


@action("characters.answer_revision")
def answer_revision(
    act: Act, key: Key, kind: Name, entry: Key, revision: Ordinal, *, accept: bool
) -> None:
    """Takes or declines a revision. Declining notes it as seen, so that it stops waiting."""
    row = act.get(Sheet, key)
    require_owner(act, row)
    require_editable(act, row)
    offers = revisions_for(act.viewer, InPlay.of(row, act.house_rules))
    seen = (kind, entry, revision)
    offer = next((o for o in offers if (o.kind.name, o.entry.key, o.entry.revision) == seen), None)
    if offer is None:
        raise Stale(gettext_noop("That has changed again since you looked. Open it anew."))
    spec: Any = offer.entry.spec if accept else offer.held.spec
    with playing(act, row) as scene:
        scene.tell(RevisionAnswered(row.who, offer.held.spec.name, accept))
        swap_version(scene, key, replace(offer.held, spec=spec, origin=origin_of(offer.entry)))
