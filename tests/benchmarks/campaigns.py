"""A campaign of the usual size and one ten times that, and every page of either."""

from dataclasses import replace
from itertools import cycle

from django.db import connection

from campaigns.core.act import Intent
from campaigns.library.kinds import starter_set
from campaigns.library.models import LibraryEntry
from campaigns.proposals.actions.inventions import invent
from campaigns.world.actions import reveal_page, write_page
from campaigns.world.models import PageKind
from characters.inventions.actions import NEW_TRAIT
from characters.kinds import TRAIT
from combat.kinds import CREATURE, ENCOUNTER
from magic.kinds import BOOK, SPELL
from tests.benchmarks.clients import Request
from tests.benchmarks.fights import EndlessFight, regions_of
from tests.characters.heroes import hero

USUAL = {"creatures": 300, "spells": 100, "pages": 50, "proposals": 20}
OPEN_A_PLAYER = 25
LORE = "The road bends at the old mill, where a ferryman keeps the toll. " * 12
# All that the rail leads to, with the dialogs that list a shelf.
ROUTES = (
    "home", "fight", "choose_fighters", "forecast", "bestiary", "encounters", "world", "handouts",
    "adventures", "proposals", "trade", "magic", "journal", "talk_page", "library", "characters",
    "members", "house_rules", "guide", "settings",
)  # fmt: skip


class GrownCampaign(EndlessFight):
    def __init__(self, times):
        super().__init__()
        table, gm = self.table, self.table.gm.member
        sizes = {what: times * usual for what, usual in USUAL.items()}
        self._stock(CREATURE, sizes["creatures"])
        self._stock(SPELL, sizes["spells"])
        for number in range(sizes["pages"]):
            self.page = write_page(Intent(gm), PageKind.PLACE, f"Ford {number}", text=LORE).result
            reveal_page(Intent(gm), self.page, None)
        self.mage = hero(table, "Mage", profession="mage")
        authors = [table.seat("Inventor") for _ in range(10 * USUAL["proposals"] // OPEN_A_PLAYER)]
        sheets = [hero(table, f"Inventor {n}", seat) for n, seat in enumerate(authors)]
        traits = zip(
            cycle(starter_set(TRAIT, "en").values()), cycle(zip(authors, sheets, strict=True))
        )
        for number, (trait, (seat, sheet)) in zip(range(sizes["proposals"]), traits, strict=False):
            wish = replace(trait, name=f"{trait.name} {number}")
            self.proposal = invent(Intent(seat.member), NEW_TRAIT, wish, sheet.key).result
        with connection.cursor() as cursor:
            cursor.execute("VACUUM ANALYZE")

    def _stock(self, kind, count):
        starter = starter_set(kind, "en").values()
        copies = zip(range(count - len(starter)), cycle(starter))
        LibraryEntry.objects.bulk_create(
            LibraryEntry(
                campaign=self.table.campaign,
                kind=kind.name,
                **kind.columns(replace(spec, name=f"{spec.name} of the {number}th wood")),
            )
            for number, spec in copies
        )

    @property
    def urls(self):
        url = self.table.url
        return {route: url(route) for route in ROUTES} | {
            "spells": url("shelf", "spell"),
            "a spell": url("library_entry", "spell", "spark"),
            "a creature": url("library_entry", "creature", "wolf"),
            "a page": url("page", self.page),
            "a proposal": url("proposal", self.proposal),
            "sheet": url("sheet", self.mage.key),
            "spellbook": url("spellbook", self.mage.key),
            "a line-up": url("line_up") + "?encounter=" + next(iter(starter_set(ENCOUNTER, "en"))),
            "an encounter's editor": url(
                "edit_entry", "encounter", next(iter(starter_set(ENCOUNTER, "en")))
            ),
            "a book's editor": url("edit_entry", "book", next(iter(starter_set(BOOK, "en")))),
            "teaching a spell": url("teach_dialog", self.mage.key),
            "search": url("search") + "?q=ferryman",
        }

    def opening(self, name):
        return Request(self.urls[name], self.gm)

    def idle_pages(self):
        """Every other page that follows anything, as the GM has it."""
        urls = (url for name, url in self.urls.items() if name != "fight")
        return [(self.gm, found) for url in urls if (found := regions_of(self.table.gm, url))]
