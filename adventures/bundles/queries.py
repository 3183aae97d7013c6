"""What a bundle would become in a campaign. A preview shows it, and the action stores it."""

from dataclasses import dataclass

from adventures.bundles.bundle import Bundle, BundledMerchant, BundledPage
from adventures.bundles.entries import Placement
from adventures.rules.mentions import names_in
from campaigns.core.viewer import Viewer
from campaigns.library.models import LibraryEntry
from campaigns.rules.names import fold, free_name, tidy
from campaigns.world.models import Page
from campaigns.world.outline import require_room
from characters.kinds import SKILL
from characters.trade.models import Merchant


@dataclass(frozen=True, slots=True)
class Arrival:
    """Holds what is new, each under the name that it gets. `renames` goes by folded names."""

    name: str  # the adventure's, if there is one
    entries: Placement
    merchants: list[tuple[BundledMerchant, str]]
    tables: list[tuple[BundledPage, str]]
    renames: dict[str, str]
    linked: dict[str, str]  # every name that a text links to, by its folded form


def arrival_of(viewer: Viewer, bundle: Bundle, *, keep_own: bool = False) -> Arrival:
    viewer.require_gm()
    if bundle.adventure:
        depths = [depth for _, depth in bundle.adventure.outline()]
        require_room(len(depths) - 1, max(depths))
    rows = list(viewer.all(LibraryEntry))
    pages = {fold(page.name): page for page in viewer.all(Page).filter(adventure=None)}
    traders = {*map(fold, viewer.all(Merchant).values_list("name", flat=True))}
    texts = [text for page in bundle.all_pages for text in (page.text, page.secret)]
    linked = {fold(name): name for text in texts for name in names_in(text)}
    entries = Placement(bundle, rows, viewer.campaign.language, keep_own=keep_own)

    # A link goes by its name alone, so whatever else has that name here could catch it.
    matched = {one.row.pk for one in entries.placed.values() if one.row}
    others = {row.folded for row in rows if row.pk not in matched and row.kind != SKILL.name}
    entries.name_the_new({*pages, *traders, *others} & linked.keys())
    # Of those that share a name, the later one here is the one that a link means.
    by_weight = sorted(entries.placed.values(), key=lambda one: one.kind is not SKILL)
    names = {fold(one.entry.spec.name): one.name for one in by_weight}

    merchants, tables = [], []
    for merchant in bundle.merchants:
        name = tidy(merchant.name)
        if not (keep_own and fold(name) in traders):
            name = free_name(name, [*traders, *pages])
            traders.add(fold(name))
            merchants.append((merchant, name))
        names[fold(merchant.name)] = name
    taken = {*pages}
    for table in bundle.tables:
        name, own = tidy(table.name), pages.get(fold(table.name))
        if not own or not (keep_own or (own.text, own.secret) == (table.text, table.secret)):
            name = free_name(name, taken)
            taken.add(fold(name))
            tables.append((table, name))
        names[fold(table.name)] = name
    title = free_name(tidy(bundle.adventure.name), taken) if bundle.adventure else ""
    if bundle.adventure:
        names[fold(bundle.adventure.name)] = title
    names |= {fold(page.name): page.name for page in bundle.own_pages[1:]}
    renames = {old: new for old, new in names.items() if old != fold(new)}
    return Arrival(title, entries, merchants, tables, renames, linked)
