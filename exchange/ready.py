"""Registers the app's buttons and panels in the slots of other apps' pages."""

from campaigns.core.frame import slots


def register() -> None:
    slots["adventure.tools"].add("exchange/adventure_files/import.html#export")
    slots["adventures.tools"].add("exchange/adventure_files/import.html#button")
    slots["campaigns"].add("exchange/archives/import.html#button")
    slots["library.tools"].add("exchange/lists/page.html#button")
    slots["settings"].add("exchange/archives/export.html", 40)
    slots["settings"].add("exchange/character_files/page.html#offer", 45)
    slots["sheet.menu"].add("exchange/character_files/page.html#export", 80)
