"""Registers the app's buttons and panels in other apps' pages, and its reader of typed things."""

from campaigns.core.frame import slots
from characters.party.actions.giving import typed_things
from exchange.paper.things import given_as


def register() -> None:
    typed_things.add(given_as)
    slots["adventure.tools"].add("exchange/adventure_files/import.html#export")
    slots["adventures.tools"].add("exchange/adventure_files/import.html#button")
    slots["campaigns"].add("exchange/archives/import.html#button")
    slots["library.tools"].add("exchange/lists/page.html#button")
    slots["settings"].add("exchange/archives/export.html", 40)
    slots["settings"].add("exchange/character_files/page.html#offer", 45)
    slots["sheet.menu"].add("exchange/character_files/page.html#export", 80)
