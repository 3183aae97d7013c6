"""Rolling a table, by hand or for a power, and putting the result away."""

from collections.abc import Mapping, Sequence

from django.utils.translation import gettext_noop

from adventures.rules.rolling import Placed, TableDraw, roll_through
from adventures.tables.finding import TableFinder, mark_of, tables_of
from adventures.tables.journal import ResultPutAway, TableMissing, TableRolled
from adventures.tables.models import Result
from campaigns.core.act import Act
from campaigns.core.action import action
from campaigns.core.markup import to_plain
from campaigns.journal.lines import tell
from campaigns.rules.arguments import Seen
from campaigns.rules.dice import Roller
from campaigns.rules.facts import Fact
from campaigns.rules.names import MAX_NAME, Key
from campaigns.rules.refusals import Stale
from campaigns.world.models import Page
from characters.rules.powers.happenings import TableCalled
from characters.sheets.models import Sheet

MAX_RESULTS = 20


@action("adventures.roll_table")
def roll_table(act: Act, page: Key, mark: Seen, *, secret: bool) -> Key:
    """Rolls the table of this page that has the mark. Its last result makes way for the new."""
    act.require_gm()
    row = act.get(Page, page)
    table = next((one for one in tables_of(row) if mark_of(one.table) == mark), None)
    if table is None:
        raise Stale(gettext_noop("That table has just been changed. Look at it again."))
    for earlier in act.rows(Result, page=page, title=table.name, is_reminder=False):
        act.delete(earlier)
    draws = draw(act, TableFinder(act.campaign, row), table, act.dice, secret=secret)
    return lay_out(act, Result(title=table.name, page=page, draws=draws, secret=secret)).key


@action("adventures.put_away_result")
def put_away_result(act: Act, key: Key) -> None:
    act.require_gm()
    result = act.get(Result, key)
    act.journal(ResultPutAway(result.title), only=[])
    act.delete(result)


def draw(
    act: Act, finder: TableFinder, table: Placed, dice: Roller, *, secret: bool
) -> tuple[TableDraw, ...]:
    """Rolls a table and those that it names. The journal gets only the words that a row shows."""
    draws = roll_through(table, finder.calls, dice)
    for one in draws:
        words = None if one.text is None else "; ".join(to_plain(one.text).splitlines())
        act.journal(TableRolled(one.name, one.roll, words), only=[] if secret else None)
    return draws


def lay_out(act: Act, result: Result) -> Result:
    """Puts a result on the GM's Table. If that is full, the oldest makes way, a reminder last."""
    lying = sorted(act.rows(Result), key=lambda row: row.is_reminder)
    for old in lying[: max(0, len(lying) + 1 - MAX_RESULTS)]:
        act.delete(old)
    return act.create_many([result])[0]


def roll_for_powers(act: Act, facts: Sequence[Fact], rows: Mapping[Key, Sheet]) -> None:
    """Rolls the tables that powers call for. Those of the adventure in play come first."""
    calls = [fact for fact in facts if isinstance(fact, TableCalled)]
    if not calls:
        return
    finder = TableFinder(act.campaign)
    scope = next((page.scope for page in act.rows(Page, current=True)), None)
    for call in calls:
        table = finder.named(call.table, scope, anywhere=True)
        if table is None:
            act.journal(TableMissing(call.table), only=[])
            continue
        # The result is as secret as the line that calls for it.
        secret = tell(call, None).readers is not None
        draws = draw(act, finder, table, act.server_dice if secret else act.dice, secret=secret)
        title = f"{call.power} ({call.target.name})"[:MAX_NAME]
        lay_out(act, Result(title=title, page=table.page, draws=draws, secret=secret))
