"""The buttons and faults of a page's tables, and the results that lie on the GM's Table."""

from typing import Any

from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from adventures.plays.buttons import sending
from adventures.rules.tables import tables_in
from adventures.tables.finding import TableFinder, mark_of, tables_of
from adventures.tables.models import Result
from adventures.tables.text import flaws_text
from campaigns.core.models import Campaign
from campaigns.core.viewer import Viewer
from campaigns.journal.text import dice_text
from campaigns.live.cache import usually_empty
from campaigns.live.regions import Audience, region
from campaigns.rules.names import Key
from campaigns.world.models import Page
from campaigns.world.queries import page_titles, playable_html
from characters.sheets.text.mechanics import stretch_text

PARTS = "adventures/tables/parts.html"


def tools_above(viewer: Viewer, page: Page, source: str) -> SafeString:
    """Returns the buttons of the page's table that has this Markdown, if it can be rolled."""
    marks = [mark_of(table) for table in tables_in(source)]
    found = next((one for one in tables_of(page) if mark_of(one.table) in marks), None)
    if found is None:
        return SafeString()
    url = viewer.url("roll_table", page.key, marks[0])
    words = _("Roll %(dice)s") % {"dice": dice_text(found.table.dice)}
    flaws = flaws_text(found, TableFinder(viewer.campaign, page).calls)
    return format_html(
        '<p class="row roll-tools">{}{}</p>{}',
        sending("dice", words, url, stays=False),
        sending("eye-off", _("Roll in secret"), url, stays=False, secret="on"),
        format_html_join("", '<p class="notice warning small">{}</p>', ((one,) for one in flaws)),
    )


@region("table_flaws", f"{PARTS}#flaws", Audience.GM)
def _table_flaws(viewer: Viewer, key: Key) -> dict[str, Any]:
    page = viewer.get(Page, key)
    calls = TableFinder(viewer.campaign, page).calls
    return {
        "flaws": [(one.name, flaw) for one in tables_of(page) for flaw in flaws_text(one, calls)]
    }


@usually_empty(Result)
def _lying(campaign: Campaign) -> list[Result]:
    return list(Result.objects.filter(campaign=campaign).order_by("-pk"))


@region("results", f"{PARTS}#results", Audience.GM)
def _results(viewer: Viewer, key: Key) -> dict[str, Any] | SafeString:
    if not (results := viewer.once(_lying)):
        return SafeString()
    pages = {page.key: page for page in page_titles(viewer)}
    return {"cards": [_card(viewer, result, pages) for result in results]}


def _card(viewer: Viewer, result: Result, pages: dict[Key, Page]) -> dict[str, Any]:
    draws = [
        (one, playable_html(viewer, one.text or "", pages.get(one.page), secret=result.secret))
        for one in result.draws
    ]
    return {"result": result, "draws": draws, "left": stretch_text(result.minutes_left)}
