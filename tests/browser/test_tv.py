"""The TV holds everything on one screen, however large the fight."""

from combat.rules.deeds import Doing
from tests.browser.screens import TV, expect, faults_of
from tests.characters.heroes import photo
from tests.combat.fights.arena import Arena, fighter, foe

CUT_OFF = """() => [...document.querySelectorAll("[data-fit] :is(.standee, .line, .lands)")]
  .filter((one) => {
    const [part, box] = [one, one.closest("[data-fit]")].map((it) => it.getBoundingClientRect());
    return part.top < box.top - 1 || part.bottom > Math.min(box.bottom + 1, innerHeight)
      || part.left < box.left - 1 || part.right > box.right + 1;
  })
  .map((one) => one.textContent)"""


def test_25_fighters_and_a_pack_attack_fit_in_type_that_is_read_from_a_sofa(table, browse):
    for number in range(5):
        fighter(table, f"Hero {number}", hp=90)
    tv = browse(None, table.url("tv", table.watching_link().token), size=TV)
    expect(tv.locator(".standee")).to_have_count(5)
    assert not faults_of(tv)

    arena = Arena(table, foe(count=20))
    arena.next(5)
    arena.attacks("Wolf 1", "Hero 0", doing=Doing.GROUP_ATTACK, dice=[19, 2] * 20)

    expect(tv.locator("#blow")).to_contain_text("20 of 20 hit")
    expect(tv.locator(".standee")).to_have_count(25)
    assert tv.evaluate(CUT_OFF) == []
    sizes = tv.locator(".standee .name, #blow .line").evaluate_all(
        "(all) => all.map((one) => parseFloat(getComputedStyle(one).fontSize))"
    )
    assert min(sizes) >= 24
    assert not faults_of(tv)

    table.gm.post("show_new", name="The map", picture=photo((1600, 1100)))

    tv.locator(".showpiece img").evaluate("(picture) => picture.decode()")
    assert tv.locator(".showpiece img").bounding_box()["width"] > 400
    assert tv.evaluate(CUT_OFF) == []
