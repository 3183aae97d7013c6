"""What the starter set has that is new to a campaign, or newer than what it took."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any

from django.utils import translation
from django.utils.translation import gettext as _

from campaigns.core.frame import Waiting
from campaigns.core.models import Campaign
from campaigns.core.viewer import Viewer
from campaigns.library import editions
from campaigns.library.kinds import KINDS, Kind, starter_set
from campaigns.library.models import LibraryEntry
from campaigns.library.queries.shelves import as_if_holding, names_of
from campaigns.library.shelves import SHELVES
from campaigns.live.regions import Audience, region
from campaigns.rules.cards import Card, Run, changes
from campaigns.rules.names import MAX_NAME, Key, fold


@dataclass(frozen=True, slots=True, eq=False)
class Update:
    """Offers one entry of the starter set. A new one has no `row`."""

    kind: Kind[Any]
    key: Key
    spec: Any
    fingerprint: str
    row: LibraryEntry | None
    held: str  # the fingerprint of what the row holds now
    edited: bool  # by the table, since it was taken
    renamed: bool  # since another entry has its name

    @property
    def token(self) -> str:
        """Names both versions, so that neither can change between the GM's look and answer."""
        return f"{self.kind.name}.{self.key}.{self.held}.{self.fingerprint}"

    @property
    def is_plain(self) -> bool:
        """Tells whether it touches nothing that the table changed, archived or named."""
        return not (self.edited or self.renamed or (self.row and self.row.archived))


@dataclass(frozen=True, slots=True)
class ShownUpdate:
    update: Update
    card: Card
    changes: list[list[Run]]
    needs: list[str]


def is_unanswered(campaign: Campaign) -> bool:
    """Tells, without a query, whether the starter set has changed since the GM last answered."""
    language = campaign.language
    seen = campaign.starter_seen or editions.edition_mark(editions.first_edition(language))
    return seen != editions.present_mark(language)


def starter_news(viewer: Viewer) -> Iterator[Waiting]:
    if viewer.is_gm and is_unanswered(viewer.campaign):
        text = _("The starter set has new entries or versions")
        yield Waiting(text, viewer.url("starter_updates"), "book")


def updates_to(rows: Sequence[LibraryEntry], language: str) -> dict[Update, list[Update]]:
    """Returns the updates to a library, each with the new entries that it cannot do without."""
    by_key = {(row.kind, row.key): row for row in rows}
    by_name = {(row.kind, row.folded): row for row in rows}
    first, updates = editions.first_edition(language), []
    for (name, key), offered in editions.present_edition(language).items():
        kind, row = KINDS[name], by_key.get((name, key))
        taken = (row.starter_taken or first.get((name, key))) if row else None
        if taken == offered:
            continue
        held = editions.fingerprint(kind.read(row).spec) if row else ""
        if held == offered:
            continue
        spec = starter_set(kind, language)[key]
        renamed = by_name.get((name, fold(spec.name)), row) is not row
        spec = _set_apart(spec, language) if renamed else spec
        edited = row is not None and row.revision > 1 and held != taken
        updates.append(Update(kind, key, spec, offered, row, held, edited, renamed))
    new = [one for one in updates if one.row is None]
    return {one: _needed_by(one, new) for one in updates}


def _set_apart(spec: Any, language: str) -> Any:
    with translation.override(language):
        return replace(spec, name=(_("%(name)s (starter set)") % {"name": spec.name})[:MAX_NAME])


def _needed_by(update: Update, new: list[Update]) -> list[Update]:
    named = {(one.kind, one.key or fold(one.name)) for one in update.kind.references(update.spec)}
    return [
        one
        for one in new
        if {(one.kind.name, one.key), (one.kind.name, fold(one.spec.name))} & named
    ]


def suggested(updates: dict[Update, list[Update]]) -> set[Update]:
    """Returns the updates that are ticked at first: the plain ones that need no other sort."""
    ticked = {one for one in updates if one.is_plain}
    while lacking := {one for one in ticked if not ticked.issuperset(updates[one])}:
        ticked -= lacking
    return ticked


@region(
    "starter_updates",
    "campaigns/library/updates.html#updates",
    Audience.GM,
    rests_on=[LibraryEntry],
)
def _starter_updates(viewer: Viewer, key: Key) -> dict[str, Any]:
    rows = list(viewer.all(LibraryEntry))
    updates = updates_to(rows, viewer.campaign.language)
    new = [
        LibraryEntry(kind=one.kind.name, key=one.key, **one.kind.columns(one.spec))
        for one in updates
        if one.row is None
    ]
    after, ticked = as_if_holding(viewer, rows + new), suggested(updates)
    in_order = sorted(updates, key=lambda one: (SHELVES[one.kind.name].order, fold(one.spec.name)))
    shown = [_shown(after, one, updates[one]) for one in in_order]
    return {
        "ticked": [one for one in shown if one.update in ticked],
        "unticked": [one for one in shown if one.update not in ticked],
        "unanswered": is_unanswered(viewer.campaign),
    }


def _shown(viewer: Viewer, update: Update, needs: list[Update]) -> ShownUpdate:
    kind, differs = update.kind, []
    draw = SHELVES[kind.name].card
    card = draw(update.spec, viewer)
    if update.row:
        old = kind.read(update.row).spec
        differs = changes(draw(old, viewer), card)
        if relinked := _relinked(viewer, kind, old, update.spec):
            differs.append([Run(_("Linked entries:"), "kept"), *relinked])
    return ShownUpdate(update, card, differs, [one.spec.name for one in needs])


def _relinked(viewer: Viewer, kind: Kind[Any], old: Any, new: Any) -> list[Run]:
    """Names the links that go and come, since a card may only count them, as a book's does."""

    def only_in(spec: Any, other: Any) -> str:
        links = [one for one in kind.linked(spec) if one not in kind.linked(other)]
        return ", ".join(n for one in links for n in names_of(viewer, one.kind, [one.key]).values())

    runs = (Run(only_in(old, new), "dropped"), Run(only_in(new, old), "added"))
    return [run for run in runs if run.text]
