"""A creature from its editor to the forecast, and a list from a file to the bestiary."""

from campaigns.core.act import Intent
from exchange.lists.actions import import_records
from exchange.lists.plans import Choices
from exchange.lists.reading import read
from tests.browser.screens import LAPTOP, expect, faults_of
from tests.combat.fights.arena import fighter


def test_a_new_creature_is_weighed_forecast_and_fought(table, browse):
    fighter(table, hp=30, ac=16)
    gm = browse(table.gm, "bestiary", size=LAPTOP)

    gm.get_by_role("link", name="New creature").click()
    gm.get_by_label("Name", exact=True).fill("Bog hen")
    gm.get_by_role("button", name="Add an attack").click()
    gm.get_by_label("Name of the attack").fill("Beak")
    expect(gm.locator(".preview")).to_contain_text("Beak: +0 to hit · 1d6")
    gm.get_by_role("button", name="Save").click()
    gm.get_by_role("button", name="What is it worth?").click()
    expect(gm.locator("#fair-worth")).to_contain_text("it is worth about")

    gm.get_by_role("link", name="Forecast").click()
    expect(gm.locator("#forecast h2")).to_have_text("An easy fight.")
    gm.get_by_label("Bog hen 10 HP").fill("9")
    expect(gm.locator("#forecast h2")).to_have_text("The party is likely to be crushed.")
    assert not faults_of(gm)
    gm.get_by_role("button", name="Into the fight").click()
    expect(gm.locator(".fighter")).to_have_count(10)


def test_a_file_is_previewed_imported_without_its_bad_row_and_undone(table, browse):
    gm, shelf = browse(table.gm, "exchange"), browse(table.gm, "bestiary")
    table_text = "Имя;ЖО;КД;Оружие;Урон\nАспид;9;13;Зубы;03.янв\nТуман;;12;;\n"
    file = {"name": "list.csv", "mimeType": "text/csv", "buffer": table_text.encode("cp1251")}

    gm.get_by_label("A file").set_input_files(file)
    expect(gm.get_by_text("“03.янв” was read as 1d3")).to_be_visible()
    expect(gm.get_by_text("Row 3 (Туман): ЖО: A number is needed.")).to_be_visible()
    assert not faults_of(gm)
    gm.get_by_role("button", name="Import 1 record").click()
    expect(gm.locator("field-error")).to_contain_text("Nothing was stored.")
    with gm.expect_response("**/preview/"):
        gm.get_by_label("Go on without the bad rows").check()
    expect(gm.locator("field-error")).to_have_count(0)
    gm.get_by_role("button", name="Import 1 record").click()

    expect(shelf.get_by_role("link", name="Аспид")).to_be_visible()
    gm.get_by_role("button", name="Undo").click()
    expect(shelf.get_by_role("link", name="Аспид")).to_have_count(0)


def test_a_fight_starts_from_a_bestiary_of_thousands(table, browse):
    fighter(table)
    rows = "".join(f"Imp {number},3,10\n" for number in range(1500))
    import_records(Intent(table.gm.member), read(f"name,hp,ac\n{rows}".encode()), Choices())
    gm = browse(table.gm, "fight", size=LAPTOP)

    gm.get_by_role("button", name="Start a fight").click()
    gm.get_by_label("Find a creature").fill("imp 1499")
    gm.get_by_role("button", name="One more: Imp 1499").click()
    gm.get_by_role("button", name="Start the fight").click()

    expect(gm.locator(".fighter", has_text="Imp 1499")).to_be_visible()


def test_filters_are_kept_in_the_address_and_outlast_a_push_and_a_reload(table, browse):
    gm = browse(table.gm, "bestiary")
    names = gm.locator("#creatures h3")

    gm.get_by_label("Worth").select_option(label="1000+ XP")
    gm.get_by_label("Sorting").select_option(label="By worth ↓")
    expect(gm.locator("[data-region='bestiary:worth=1000-&sort=-worth']")).to_be_visible()
    listed = ["Titan", *names.all_inner_texts()]
    records = read(b"name,hp,ac,xp\nTitan,300,20,90000\nGnat,1,10,1\n")
    table.run(lambda: import_records(Intent(table.gm.member), records, Choices()))

    expect(names).to_have_text(listed)
    gm.reload()
    expect(names).to_have_text(listed)
    expect(gm.get_by_label("Sorting")).to_have_value("-worth")
