"""Bringing a bundle into a campaign."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from django.utils.translation import gettext_noop

from adventures.bundles.bundle import Bundle, BundledMerchant, BundledPage
from adventures.bundles.journal import BundleBrought
from adventures.bundles.queries import Arrival, arrival_of
from adventures.bundles.relinking import with_tables
from adventures.rules.mentions import renamed
from campaigns.core.act import Act
from campaigns.core.action import action
from campaigns.library.editions import fingerprint
from campaigns.library.kinds import Reference
from campaigns.library.models import LibraryEntry
from campaigns.pictures.storage import Picture, keeping_pictures
from campaigns.rules.arguments import Prechecked
from campaigns.rules.names import MAX_TEXT, Key, tidy
from campaigns.rules.refusals import Refusal
from campaigns.world.models import Illustration, Page, PageKind
from campaigns.world.outline import Draft, write_adventure
from characters.kinds import THING
from characters.sheets.scenes import origin_of
from characters.trade.models import Merchant, Ware

Keep = Callable[[str], str]
"""Stores the bundle's picture of this name, and returns the value for a `FileField`."""


@action("adventures.bring_in")
def bring_in(act: Act, bundle: Prechecked[Bundle], *, keep_own: bool = False) -> Key | None:
    """Adds the bundle, and returns the key of its adventure. Nothing of the campaign's is replaced.

    What has a name that is taken is numbered, and the bundle's links follow it. With `keep_own`,
    the campaign's own entry, merchant or table of that name is used instead.
    """
    arrival = arrival_of(act.viewer, bundle, keep_own=keep_own)
    with keeping_pictures(act.campaign) as write:
        keep = partial(_keep, write, bundle)
        added = _add_entries(act, arrival, keep)
        for merchant, name in arrival.merchants:
            _add_merchant(act, arrival, merchant, name, keep)
        pages = _add_pages(act, arrival, bundle, keep)
    if not act.changes:
        raise Refusal(gettext_noop("There is nothing new to import."))
    act.journal(BundleBrought(arrival.name, len(pages), added), only=[])
    return pages[0].key if bundle.adventure else None


def _keep(write: Callable[[Picture], str], bundle: Bundle, name: str) -> str:
    return write(bundle.pictures[name]) if name else ""


def _add_entries(act: Act, arrival: Arrival, keep: Keep) -> int:
    rows = []
    for one in arrival.entries.placed.values():
        if one.row:
            act.change(one.row, archived=False)
            continue
        spec = arrival.entries.spec_of(one)
        if arrival.renames:
            spec = with_tables(one.kind, spec, arrival.renames)
        rows.append(
            LibraryEntry(
                kind=one.kind.name,
                key=one.key,
                hidden=one.entry.hidden and not one.kind.secret,
                picture=keep(one.entry.picture),
                starter_taken=fingerprint(spec) if one.from_starter else "",
                **one.kind.columns(spec),
            )
        )
    return len(act.create_many(rows))


def _add_merchant(
    act: Act, arrival: Arrival, merchant: BundledMerchant, name: str, keep: Keep
) -> None:
    row = act.create(
        Merchant,
        name=name,
        description=merchant.description,
        sells_at_list=merchant.sells_at_list,
        picture=keep(merchant.picture),
    )
    keys = [arrival.entries.key_of(Reference(THING.name, w.thing or "")) for w in merchant.wares]
    things = {r.key: THING.read(r) for r in act.rows(LibraryEntry, kind=THING.name, key__in=keys)}
    wares = []
    for ware, key in zip(merchant.wares, keys, strict=True):
        spec = ware.spec or things[key].spec
        wares.append(
            Ware(
                merchant=row,
                spec=spec,
                origin=origin_of(things[key]) if key else None,
                price=spec.price if ware.price is None else ware.price,
                quantity=ware.quantity,
            )
        )
    act.create_many(wares)


def _add_pages(act: Act, arrival: Arrival, bundle: Bundle, keep: Keep) -> list[Page]:
    tables = [(table, _draft(arrival, table), name) for table, name in arrival.tables]
    loose = act.create_many(
        [
            Page(kind=PageKind.TABLE, name=name, text=draft.text, secret=draft.secret)
            for _, draft, name in tables
        ]
    )
    rows = []
    if bundle.adventure:
        rows = write_adventure(act, replace(_draft(arrival, bundle.adventure), name=arrival.name))
    pages = [*bundle.own_pages, *(table for table, *_ in tables)]
    act.create_many(
        [
            Illustration(page=row, file=keep(one.file), caption=one.caption, secret=one.secret)
            for page, row in zip(pages, [*rows, *loose], strict=True)
            for one in page.pictures
        ]
    )
    return [*rows, *loose]


def _draft(arrival: Arrival, page: BundledPage) -> Draft:
    return Draft(
        tidy(page.name),
        page.kind,
        _relinked(arrival, page.name, page.text),
        _relinked(arrival, page.name, page.secret),
        page.backdrop or "",
        page.reward,
        [_draft(arrival, inner) for inner in page.pages],
    )


def _relinked(arrival: Arrival, where: str, text: str) -> str:
    text = renamed(text, arrival.renames)
    if len(text) > MAX_TEXT:
        raise Refusal(
            gettext_noop(
                "With its links renamed, “%(name)s” would pass %(most)s characters. "
                "Shorten it, or choose to use the campaign's own entries."
            ),
            name=where,
            most=MAX_TEXT,
        )
    return text
