"""Pages of the world on a phone."""

from tests.browser.screens import expect, faults_of
from tests.campaigns.world.lore import page

LOOT = """\
| Where | Guard | Gold | Gems | Scrolls | Anything else |
|---|---|---|---|---|---|
| [[Mill|the mill]] | Hobgoblins | 2d6*10 and 1d4*100 | none | Featherfall | Waterwheel |
"""

GAP_AFTER = """cell => {
  const words = (of) => {
    const all = new Range();
    all.selectNodeContents(of);
    return all.getBoundingClientRect();
  };
  return words(cell.nextElementSibling).left - words(cell).right;
}"""


def test_a_table_reads_as_typed_with_its_cells_apart(table, browse):
    page(table, "Mill")
    phone = browse(table.owner, "page", page(table, text=LOOT))

    expect(phone.get_by_role("cell")).to_have_text(
        ["the mill", "Hobgoblins", "2d6*10 and 1d4*100", "none", "Featherfall", "Waterwheel"]
    )
    assert phone.get_by_role("cell", name="Hobgoblins").evaluate(GAP_AFTER) >= 12
    assert faults_of(phone) == []
