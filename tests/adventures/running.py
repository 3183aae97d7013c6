"""What the tests of adventures share: a page's buttons, and tapping them as htmx would."""

import json
from html.parser import HTMLParser

from adventures.tables.models import Result
from campaigns.world.models import Page, PageKind
from campaigns.world.queries import playable_html
from tests.campaigns.world.lore import page

WANDERERS = """
| d6 | Who comes |
|---|---|
| 1-3 | 2d4 [[Giant rat]] |
| 4-5 | A draught. |
| 6 | 3d6×10 coins |
"""


class Buttons(HTMLParser):
    """Lists the words and attributes of each button and link, and the words of each flaw."""

    def __init__(self, html):
        super().__init__()
        self.found, self.flaws, self._open = [], [], None
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        attrs = dict(attrs)
        if tag in ("button", "a") or attrs.get("class") == "play-flaw":
            self._open = attrs | {"words": "", "tag": tag}
            (self.flaws if tag == "span" else self.found).append(self._open)

    def handle_endtag(self, tag):
        if self._open and tag == self._open["tag"]:
            self._open = None

    def handle_data(self, data):
        if self._open:
            self._open["words"] += data

    def __getitem__(self, words):
        return next(one for one in self.found if words in one["words"])


def played(table, text, *, within=None, language="en", secret=True):
    holder = Page.objects.get(key=within) if within else None
    viewer = table.gm.viewer_in(language)
    return Buttons(playable_html(viewer, text, holder, secret=secret))


def tap(seat, button):
    headers = {"HX-Request": "true"}
    if "hx-post" in button:
        values = json.loads(button.get("hx-vals", "{}"))
        return seat.client.post(button["hx-post"], values, headers=headers)
    return seat.client.get(button.get("hx-get") or button["href"], headers=headers)


def table_page(table, name="Wanderers", text=WANDERERS):
    return page(table, name, kind=PageKind.TABLE, readers=[], secret=text)


def buttons_of(table, key):
    return Buttons(table.gm.region(f"page:{key}"))


def result(table):
    table.dice(4)
    tap(table.gm, buttons_of(table, table_page(table))["Roll 1d6"])
    return Result.objects.latest("pk")
