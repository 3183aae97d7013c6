"""Gathers an adventure, or some entries, with all that they name."""

from collections.abc import Iterable

from adventures.bundles.bundle import (
    Bundle,
    BundledEntry,
    BundledMerchant,
    BundledPage,
    BundledPicture,
    BundledWare,
)
from adventures.bundles.relinking import tables_rolled_by
from adventures.plays.names import Names
from adventures.rules.mentions import names_in, renamed
from campaigns.core.viewer import Viewer
from campaigns.library.kinds import KINDS, Reference
from campaigns.library.models import LibraryEntry
from campaigns.pictures.storage import Picture, picture_bytes
from campaigns.rules.names import Key
from campaigns.world.models import Illustration, Page, PageKind
from campaigns.world.outline import in_order
from characters.kinds import THING
from characters.trade.models import Merchant, Ware


def bundle_of_adventure(viewer: Viewer, key: Key) -> Bundle:
    adventure = viewer.get(Page, key, kind=PageKind.ADVENTURE)
    gathering = _Gathering(viewer, adventure)
    return gathering.bundle(gathering.page(adventure))


def bundle_of_entries(viewer: Viewer, chosen: Iterable[Reference]) -> Bundle:
    gathering = _Gathering(viewer, None)
    gathering.wanted += chosen
    return gathering.bundle(None)


class _Gathering:
    """Of the pages outside the adventure it takes only tables. The rest are the campaign's own."""

    def __init__(self, viewer: Viewer, adventure: Page | None) -> None:
        viewer.require_gm()
        self.viewer, self.names = viewer, Names(viewer, adventure)
        self.rows = {Reference(row.kind, row.key): row for row in viewer.all(LibraryEntry)}
        inside = viewer.all(Page).filter(adventure=adventure) if adventure else []
        self.children: dict[int | None, list[Page]] = {}
        for page, _ in in_order(inside, adventure.pk) if adventure else ():
            self.children.setdefault(page.parent_id, []).append(page)
        self.illustrations = list(viewer.all(Illustration).order_by("pk"))
        self.wanted: list[Reference] = []
        self.entries: dict[Reference, BundledEntry] = {}
        self.tables: dict[Key, BundledPage | None] = {}
        self.merchants: dict[Key, BundledMerchant] = {}
        self.pictures: dict[str, Picture] = {}

    def bundle(self, adventure: BundledPage | None) -> Bundle:
        while self.wanted:
            self._take_entry(self.wanted.pop())
        return Bundle(
            adventure=adventure,
            tables=tuple(filter(None, self.tables.values())),
            entries=tuple(sorted(self.entries.values(), key=lambda one: (one.kind, one.key))),
            merchants=tuple(self.merchants.values()),
            pictures=self.pictures,
        )

    def page(self, page: Page) -> BundledPage:
        pictures = [
            BundledPicture(file=name, caption=one.caption, secret=one.secret)
            for one in self.illustrations
            if one.page_id == page.pk and (name := self._picture(one.file.name))
        ]
        return BundledPage.model_validate(
            {
                "name": page.name,
                "kind": page.kind,
                "text": self._followed(page.text),
                "secret": self._followed(page.secret),
                "backdrop": page.backdrop or None,
                "reward": page.reward,
                "pictures": pictures,
                "pages": [self.page(inner) for inner in self.children.get(page.pk, ())],
            }
        )

    def _followed(self, text: str) -> str:
        """Takes what the text names. A former name stays behind, so its links get the new one."""
        present = {name: self._take_named(name) for name in names_in(text)}
        return renamed(text, present)

    def _take_named(self, name: str) -> str:
        if page := self.names.page_named(name):
            if page.kind == PageKind.TABLE and not page.scope and page.key not in self.tables:
                self.tables[page.key] = None  # in case it names itself
                self.tables[page.key] = self.page(self.viewer.get(Page, page.key))
            return page.name
        if (key := self.names.merchant(name)) and key not in self.merchants:
            self.merchants[key] = self._merchant(self.viewer.get(Merchant, key))
        self.wanted += [Reference(kind, name=name) for kind in KINDS]
        return name

    def _take_entry(self, wanted: Reference) -> None:
        if wanted.name and (named := self.names.entry(wanted.name, [wanted.kind])):
            wanted = Reference(named.kind, named.key)
        if wanted in self.entries or not (row := self.rows.get(wanted)):
            return
        kind = KINDS[row.kind]
        spec, picture = kind.read(row).spec, self._picture(row.picture.name)
        self.entries[wanted] = BundledEntry(
            kind=row.kind, key=row.key, spec=spec, hidden=row.hidden, picture=picture
        )
        self.wanted += kind.references(spec)
        for table in tables_rolled_by(kind, spec):
            self._take_named(table)

    def _merchant(self, merchant: Merchant) -> BundledMerchant:
        wares = []
        for ware in self.viewer.all(Ware).filter(merchant=merchant).order_by("pk"):
            listed = Reference(THING.name, ware.origin.key if ware.origin else "")
            self.wanted += [listed, *THING.references(ware.spec)]
            thing = listed.key if listed in self.rows else None
            wares.append(
                BundledWare(thing=thing, spec=ware.spec, price=ware.price, quantity=ware.quantity)
            )
        return BundledMerchant(
            name=merchant.name,
            description=merchant.description,
            sells_at_list=merchant.sells_at_list,
            picture=self._picture(merchant.picture.name),
            wares=tuple(wares),
        )

    def _picture(self, stored: str | None) -> str:
        if not (content := picture_bytes(stored)):
            return ""
        name = f"pictures/{len(self.pictures) + 1}.webp"
        self.pictures[name] = Picture(content)
        return name
