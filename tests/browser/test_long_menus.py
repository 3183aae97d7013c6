"""A menu of a long shelf is searched on the server."""

from dataclasses import replace

from campaigns.core.long_lists import WHOLE_MENU
from campaigns.library.kinds import starter_set
from campaigns.library.models import LibraryEntry
from combat.kinds import CREATURE, ENCOUNTER
from magic.kinds import BOOK, SPELL
from tests.browser.screens import expect, faults_of


def yaks(table, kind):
    model = next(iter(starter_set(kind, "en").values()))
    specs = (replace(model, name=f"Yak {number}") for number in range(WHOLE_MENU))
    return LibraryEntry.objects.bulk_create(
        LibraryEntry(campaign=table.campaign, kind=kind.name, **kind.columns(spec))
        for spec in specs
    )


def test_a_creature_is_found_beyond_the_menus_start_and_outlasts_a_draft(table, browse):
    herd = yaks(table, CREATURE)
    page = browse(table.gm, "new_entry", "encounter")
    page.get_by_label("Name", exact=True).fill("Pasture")
    page.get_by_role("button", name="Add creatures").click()
    menu = page.get_by_label("Creature", exact=True)
    expect(menu).to_contain_text("Bandit")
    expect(menu).not_to_contain_text("Yak")

    page.get_by_label("Search the whole list").fill("yak 14")
    expect(page.locator(".preview")).to_contain_text("Yak 14")
    assert not faults_of(page)
    page.reload()
    expect(menu).to_have_value(herd[14].key)
    page.get_by_role("button", name="Save", exact=True).click()
    expect(page.get_by_role("heading", name="Pasture", level=1)).to_be_visible()

    saved = ENCOUNTER.read(LibraryEntry.objects.get(name="Pasture"))
    assert [group.creature for group in saved.spec.groups] == [herd[14].key]
    editor = table.gm.get("edit_entry", "encounter", saved.key).text
    assert editor.count(">Yak ") == 1


def test_a_books_spells_are_added_from_a_long_shelf_and_outlast_a_draft(table, browse):
    spells = yaks(table, SPELL)
    page = browse(table.gm, "new_entry", "book")
    page.get_by_label("Name", exact=True).fill("Herding")
    for name in ("Yak 14", "Yak 99", "Yak 14"):
        page.get_by_label("Search the whole list").fill(name)
        expect(page.get_by_label("What to add").locator(":checked")).to_have_text(name)
        if name == "Yak 99":
            page.keyboard.press("Enter")
        else:
            page.get_by_role("button", name="Add to the list").click()
    assert not faults_of(page)

    page.reload()
    expect(page.get_by_role("checkbox", name="Yak", checked=True)).to_have_count(2)
    page.get_by_role("button", name="Save", exact=True).click()
    expect(page.get_by_role("heading", name="Herding", level=1)).to_be_visible()

    saved = BOOK.read(LibraryEntry.objects.get(name="Herding"))
    assert saved.spec.spells == (spells[14].key, spells[99].key)
    assert table.gm.get("edit_entry", "book", saved.key).text.count('name="spells"') == 2
