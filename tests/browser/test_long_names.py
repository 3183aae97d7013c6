"""A name as long as a name may be, with no space in it, stays on a phone's screen."""

import pytest

from campaigns.rules.dice import Dice
from characters.creation.actions import sign_off
from characters.party.actions import giving
from characters.pauses.actions import pauses
from characters.pauses.models import PauseKind
from characters.rules.edits import Figure, ShiftFigure
from characters.rules.mechanics import Ability, Chance, Words
from characters.rules.specs import (
    ConditionSpec,
    ProfessionSpec,
    RaceSpec,
    ThingKind,
    ThingSpec,
    TraitSpec,
)
from characters.sheets.actions import edits, ownership
from tests.campaigns.proposals.bargains import proposed
from tests.characters.creation.drafts import complete
from tests.characters.heroes import hero

# Returns the text that reaches past the screen, but for tabs, which scroll, and charts, which clip.
RUNS_OFF = """() => {
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT), off = [];
  while (walker.nextNode()) {
    const node = walker.currentNode, range = document.createRange();
    range.selectNodeContents(node);
    const parent = node.parentElement;
    if (!node.data.includes("ШШШ") || parent.closest(".visually-hidden, .tabs, svg")) continue;
    if (parent.checkVisibility() && range.getBoundingClientRect().right > innerWidth)
      off.push(parent.outerHTML.replace(/Ш+/g, "Ш").slice(0, 120));
  }
  return off;
}"""


@pytest.mark.parametrize("role", ["owner", "gm"])
def test_unbroken_names_wrap_on_a_phone(table, browse, role):
    name = "Ш" * 80
    table.house_rules(sheet_trust="strict")
    long = hero(
        table,
        name,
        race=RaceSpec(name),
        profession=ProfessionSpec(name),
        traits=[TraitSpec(name, mechanics=(Ability(name, Chance(1, 6)),))],
        skills={name: 3},
        things=[ThingSpec(name)],
        worn=[ThingSpec(name, kind=ThingKind.WEAPON, damage=Dice.parse("1d6"))],
    )
    friend = table.seat(name)
    table.owner.does(ownership.lend, long.key, friend.member.key)
    table.gm.does(giving.give_effect, [long.key], ConditionSpec(name, mechanics=(Words(name),)))
    draft = complete(table.owner, name[1:])
    table.owner.does(sign_off.finish_character, draft)
    asked = proposed(table, long, TraitSpec(name[2:]))
    table.owner.does(edits.edit_number, long.key, ShiftFigure(Figure.HP, -1))
    table.gm.does(giving.give_xp, [long.key], 501)
    table.gm.does(pauses.open_pause, PauseKind.REST)
    page, off = browse(getattr(table, role), "sheet", long.key), {}

    def look(where):
        wide = page.evaluate("document.documentElement.scrollWidth > innerWidth")
        if (found := page.evaluate(RUNS_OFF)) or wide:
            off[where] = found

    for part in ("rolls", "things", "traits", "history"):
        page.locator(f".sheet-tabs [href='#{part}']").click()
        look(part)
    for part, opener in (
        ("rolls", "#skills .opens"),
        ("things", "#things li .opens"),
        ("rolls", ".sheet-head button"),
    ):
        page.locator(f".sheet-tabs [href='#{part}']").click()
        page.locator(opener).first.click()
        page.locator("dialog[open]").wait_for()
        look(opener)
        page.keyboard.press("Escape")
    for route in (
        *([one] for one in ("home", "characters", "xp_chart", "proposals", "journal", "trade")),
        ["levels", long.key],
        ["print_sheet", long.key],
        ["making_step", draft, "finish"],
        ["proposal", asked],
        ["invent", "trait"],
    ):
        page.goto(table.url(*route))
        look(route[0])

    assert not off
