"""A menu of a long shelf is searched on the server."""

from dataclasses import replace

import pytest

from campaigns.core.long_lists import WHOLE_MENU
from campaigns.library.kinds import starter_set
from campaigns.library.models import LibraryEntry
from combat.kinds import CREATURE, ENCOUNTER
from tests.browser.screens import expect, faults_of


@pytest.fixture
def herd(table):
    wolf = starter_set(CREATURE, "en")["wolf"]
    specs = (replace(wolf, name=f"Yak {number}") for number in range(WHOLE_MENU))
    return LibraryEntry.objects.bulk_create(
        LibraryEntry(campaign=table.campaign, kind=CREATURE.name, **CREATURE.columns(spec))
        for spec in specs
    )


def test_a_creature_is_found_beyond_the_menus_start_and_outlasts_a_draft(table, herd, browse):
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
