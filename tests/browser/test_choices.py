"""What a person has picked, typed or unfolded follows the thing that it names through a push."""

import pytest

from characters.party.actions.giving import give_effect
from characters.rules.durations import Duration, Span
from characters.rules.mechanics import Harm
from characters.rules.specs import ConditionSpec
from combat.fights.actions.fighters import remove_fighter, reveal_fighter, wound_fighter
from tests.browser.screens import expect
from tests.combat.fights.arena import Arena, d, fighter, foe
from tests.magic.casters import mage


@pytest.fixture
def arena(table):
    """Mira's second turn. Her first blow fell on Wolf 3, which is therefore offered again."""
    fighter(table)
    arena = Arena(table, foe("Spider", hidden=True), foe(count=3))
    arena.attacks("Mira", "Wolf 3", dice=[2])
    arena.next(4)
    return arena


def kill(arena, name):
    arena.table.gm.does(wound_fighter, arena[name].key, d("99"))


def targets(page):
    return page.locator("[data-aiming] fieldset [name=targets]")


def test_a_target_stays_chosen_as_foes_before_it_come_and_go(table, arena, browse):
    phone = browse(table.owner, "fight")
    chosen = phone.get_by_role("radio", name="Wolf 2")
    chosen.check()

    table.gm.does(reveal_fighter, arena["Spider"].key)
    expect(targets(phone)).to_have_count(4)
    expect(chosen).to_be_checked()
    kill(arena, "Wolf 1")
    expect(targets(phone)).to_have_count(3)
    expect(chosen).to_be_focused()
    table.dice(15, 3)
    phone.get_by_role("button", name="Attack").click()

    expect(phone.locator(".fighter", has_text="Wolf 2")).to_contain_text("9/12")
    assert arena["Wolf 3"].hp == 12


@pytest.mark.parametrize("name", ["Wolf 2", "Wolf 3"])
def test_when_the_target_has_gone_no_other_is_attacked(table, arena, browse, name):
    phone = browse(table.owner, "fight")
    phone.get_by_role("radio", name=name).check()

    kill(arena, name)
    expect(targets(phone)).to_have_count(2)
    table.gm.does(remove_fighter, arena["Wolf 1"].key)
    expect(targets(phone)).to_have_count(1)
    phone.get_by_role("button", name="Attack").click()

    expect(phone.locator("field-error")).to_have_text("Choose a target first.")
    expect(targets(phone)).not_to_be_checked()


def test_a_choice_holds_though_the_server_offers_it_for_a_while(table, browse):
    fighter(table)
    arena = Arena(table, foe("Spider", hidden=True), foe(count=2))
    phone = browse(table.owner, "fight")
    phone.get_by_role("radio", name="Wolf 2").check()

    kill(arena, "Wolf 1")
    expect(targets(phone)).to_have_count(1)
    table.gm.does(reveal_fighter, arena["Spider"].key)

    expect(targets(phone)).to_have_count(2)
    expect(phone.get_by_role("radio", name="Wolf 2")).to_be_checked()


def rows(*names):
    options = "".join(f"<option>{name}</option>" for name in names)
    forms = "".join(
        f"""<form hx-post="/{name}/" aria-label="{name}">
          <input name="price" aria-label="price"><details><summary>more</summary></details>
        </form>"""
        for name in names
    )
    ticks = "".join(f'<input type="checkbox" name="who" value="{name}">' for name in names)
    return f'{forms}<form hx-post="/all/">{ticks}<select name="one">{options}</select></form>'


PUSH = """async (html) => {
  const { morph } = await import(new URL("morph.js", document.querySelector("[type=module]").src));
  morph(document.getElementById("main"), html);
}"""


def test_rows_with_no_ids_keep_their_own_text_ticks_and_folds(table, browse):
    page = browse(table.owner, "account")
    page.evaluate(PUSH, rows("axe", "bow", "cap"))
    bow = page.get_by_role("form", name="bow")
    bow.get_by_label("price").fill("45")
    bow.get_by_text("more").click()
    page.locator("[value=bow]").check()
    page.locator("main select").select_option("bow")
    sent = "[...new FormData(document.querySelector('main form:last-child'))]"

    page.evaluate(PUSH, rows("bow", "cap"))
    expect(bow.get_by_label("price")).to_have_value("45")
    expect(bow.locator("details")).to_have_attribute("open", "")
    assert page.evaluate(sent) == [["who", "bow"], ["one", "bow"]]

    for left in (("axe", "cap"), ("cap",)):
        page.evaluate(PUSH, rows(*left))
        assert page.evaluate(sent) == []
    expect(page.get_by_label("price")).to_have_value("")
    expect(page.locator("main details[open]")).to_have_count(0)


def test_the_targets_of_an_open_spell_dialog_follow_the_fight(table, browse):
    mage(table)
    arena = Arena(table, foe("Spider", hidden=True), foe(count=2))
    phone = browse(table.owner, "fight")
    phone.get_by_role("button", name="Spell").click()
    dialog = phone.locator("#dialog")
    dialog.get_by_role("button", name="Spark 1d8").click()
    dialog.get_by_role("radio", name="Wolf 2").check()

    table.gm.does(reveal_fighter, arena["Spider"].key)
    table.gm.does(reveal_fighter, arena["Wolf 1"].key, hide=True)

    expect(dialog.get_by_role("radio", name="Spider")).to_be_visible()
    expect(dialog.get_by_role("radio", name="Wolf 1")).to_have_count(0)
    expect(dialog.get_by_role("radio", name="Wolf 2")).to_be_checked()


def test_the_ending_dialog_gains_an_effect_and_keeps_what_was_chosen(table, browse):
    mira, bran = fighter(table), fighter(table, "Bran", player=table.other)
    arena = Arena(table, foe())
    venom = ConditionSpec("Venom", "", (Harm(d("1"), each_round=True),), Duration(Span.DAYS, 1))
    table.gm.does(give_effect, [bran.key], venom)
    phone = browse(table.gm, "fight")
    phone.get_by_role("button", name="End the fight").click()
    dialog = phone.locator("#dialog")
    dialog.get_by_role("group", name="Bran: Venom").get_by_label("Is cleared").check()

    table.gm.does(give_effect, [mira.key], venom)

    expect(dialog.get_by_role("group", name="Mira: Venom").get_by_label("Stays on")).to_be_checked()
    dialog.get_by_role("button", name="End the fight").click()
    expect(dialog).to_be_hidden()
    assert [len(arena[name].effects) for name in ("Mira", "Bran")] == [1, 0]
