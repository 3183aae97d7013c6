"""Marker text in every secret field reaches no player, TV or other campaign."""

import re

from campaigns.core.prose import fingerprint
from campaigns.journal.actions.talk import talk
from campaigns.live.regions import MAX_REGIONS, REGIONS
from campaigns.proposals.actions.inventions import save_draft
from campaigns.world.models import PageKind
from characters.inventions.actions import NEW_TRAIT
from characters.kinds import THING
from characters.rules.specs import ThingSpec, TraitSpec
from combat.fights.models import FoesShown
from combat.kinds import CREATURE, ENCOUNTER
from combat.rules.creatures import CreatureSpec
from combat.rules.encounters import EncounterSpec
from magic.kinds import BOOK, SPELL
from magic.rules.specs import BookSpec, SpellSpec
from tests.campaigns.proposals.bargains import proposed
from tests.campaigns.stage.shown import handout
from tests.campaigns.world.lore import page, picture
from tests.cast import Table
from tests.characters.creation.drafts import begun
from tests.characters.trade.shops import shop, ware
from tests.combat.fights.arena import Arena, fighter, foe
from tests.leaks import all_that_reaches, crawl, text_of
from tests.magic.casters import in_library

MARKER = re.compile(r"xyzzy-\w+", re.IGNORECASE)


def plant(table):
    """Secrets of the GM and of the owner. Returns the keys of the rows that hold them."""
    mira = fighter(table)
    fighter(table, "Bran", player=table.other)
    table.owner.post("write_private_notes", mira.key, text="xyzzy-notes", seen=fingerprint(""))
    table.owner.does(talk, "/w xyzzy-whisper")
    table.gm.does(talk, "/sr d20 xyzzy-roll")
    table.owner.does(save_draft, NEW_TRAIT, TraitSpec("xyzzy-draft"))
    begun(table.owner, "xyzzy-unfinished")
    hidden = page(table, "xyzzy-title", text="xyzzy-lore", kind=PageKind.QUEST, readers=[])
    known = page(table, text="A ford.", secret="xyzzy-aside")
    page(table, "xyzzy-shown", readers=[table.owner])
    merchant = shop(table, "xyzzy-merchant", is_open=False)
    ware(table, "xyzzy-ware", merchant=merchant)
    for kind, spec in (
        (THING, ThingSpec("xyzzy-thing")),
        (SPELL, SpellSpec("xyzzy-spell")),
        (BOOK, BookSpec("xyzzy-book")),
    ):
        in_library(table, kind, spec, hidden=True)
    in_library(table, CREATURE, CreatureSpec("xyzzy-creature", 1, 1))
    in_library(table, ENCOUNTER, EncounterSpec("xyzzy-encounter"))
    keys = [hidden, merchant.key, proposed(table, mira, TraitSpec("xyzzy-proposal")), mira.key]
    picture(table, known, secret="on", caption="xyzzy-picture")
    keys.append(handout(table, "xyzzy-handout", text="xyzzy-letter", readers=[table.owner]))
    table.gm.post("show_source", "page", known)
    arena = Arena(table, foe(), foe("xyzzy-lurker", hidden=True), shown=FoesShown.WORDS)
    return [*keys, known, arena["xyzzy-lurker"].key]


def test_no_marker_reaches_another_player_the_tv_or_another_campaign(table, live, listen):
    keys = plant(table)
    isles = Table(name="The Isles", names=("Irina", "Kostya", "Lev"))
    addresses = [*REGIONS, *(f"{name}:{key}" for name in REGIONS for key in keys)]
    asked = [addresses[at : at + MAX_REGIONS] for at in range(0, len(addresses), MAX_REGIONS)]
    tv = table.url("guest_poll", table.watching_link().token)

    seen = [all_that_reaches(table, table.other), all_that_reaches(isles, isles.gm)]
    for seat in (table.other, isles.gm):
        seen += [seat.get(route, q="xyzzy").text for route in ("search", "journal")]
    # An address that no link of theirs leads to can still be guessed, or passed on.
    gm_pages = crawl(table.gm.client, table.url("home"))
    seen += [text_of(table.other.client.get(url)) for url in gm_pages]
    for regions in asked:
        for seat, url in ((table.other, None), (None, tv), (isles.gm, isles.url("poll"))):
            listener = listen(seat, *regions, url=url)
            listener.socket.close()  # or its regions would be drawn again for each later socket
            seen += listener.frames

    assert set(MARKER.findall("".join(seen))) == set()
    for_the_gm = "".join(map(text_of, gm_pages.values())).lower()
    assert len(set(MARKER.findall(for_the_gm))) == 21
