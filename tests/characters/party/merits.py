"""A merit in the GM's tray, for tests that are not about earning one."""

from campaigns.core.action import action
from characters.party.models.merit import Merit
from characters.rules.experience import earn_merit
from characters.sheets.models import Sheet
from characters.sheets.scenes import playing


@action("tests.succeed_for_a_test")
def succeed_for_a_test(act, sheet, deed):
    with playing(act, act.get(Sheet, sheet)) as scene:
        earn_merit(scene, sheet, deed)
    return act.rows(Merit)[-1].key


def suggest_merit(table, row, deed="Climbing"):
    return table.gm.does(succeed_for_a_test, row.key, deed).result
