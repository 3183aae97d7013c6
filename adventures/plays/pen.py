"""Turns what a GM's text names into buttons that play it."""

from collections.abc import Sequence

from django.utils.html import escape, format_html
from django.utils.safestring import SafeString
from django.utils.translation import gettext_noop

from adventures.plays.buttons import flaw, opening, sending, with_their_stops
from adventures.plays.keywords import keyword_button
from adventures.plays.names import NamedEntry, Names
from adventures.rules.amounts import Counted, Unit, count_at_end, split_amounts
from adventures.tables.queries import tools_above
from campaigns.core.forms.base import worded
from campaigns.core.viewer import Viewer
from campaigns.library.kinds import KINDS
from campaigns.rules.links import Link
from campaigns.rules.refusals import Refusal
from campaigns.world.models import Page, PageKind

# The kinds of library entry that play. Of two entries of one name, the earlier kind wins.
COUNTED = ("creature", "thing")
PLAYED = ("encounter", "trap", *COUNTED, "condition", "book")


class PlayingPen:
    def __init__(self, viewer: Viewer, page: Page | None, secret: bool) -> None:
        self.viewer, self.page, self.secret = viewer, page, secret
        self.names = Names(viewer, page)

    def line(self, parts: Sequence[str | Link]) -> list[SafeString]:
        """Works from the end, since a link takes its number from the words before it."""
        left, written = list(parts), []
        while left:
            part = left.pop()
            written.append(self._prose(part) if isinstance(part, str) else self._link(part, left))
        return with_their_stops(written[::-1])

    def above_table(self, source: str) -> SafeString:
        return tools_above(self.viewer, self.page, source) if self.page else SafeString()

    def _prose(self, prose: str) -> SafeString:
        parts = split_amounts(prose, self.viewer.house_rules.coin_name)
        written = (escape(one) if isinstance(one, str) else self._amount(one) for one in parts)
        return SafeString("".join(written))

    def _amount(self, amount: Counted) -> SafeString:
        """Dice in the GM's own part are rolled in secret, and the rest openly."""
        try:
            dice = amount.dice
        except Refusal as cause:
            return flaw(amount.words, worded(cause))
        if amount.unit:
            sign = "coins" if amount.unit is Unit.COINS else "star"
            return opening(sign, amount.words, self.viewer.url("hand_out", amount.unit), count=dice)
        said = f"{'/sr' if self.secret else '/r'} {dice}"
        return sending("dice", amount.words, self.viewer.url("talk"), stays=True, text=said, to="")

    def _link(self, link: Link, before: list[str | Link]) -> SafeString:
        try:
            return self._counted(link, before) or self._named(link)
        except Refusal as cause:
            return flaw(link.label or link.name, worded(cause))

    def _counted(self, link: Link, before: list[str | Link]) -> SafeString | None:
        """Takes a number out of what is `before` the link, if it names what can be counted."""
        at = len(before) - 1
        while at >= 0 and isinstance(blank := before[at], str) and not blank.strip():
            at -= 1
        prose = before[at] if at >= 0 else ""
        rest, count = count_at_end(prose) if isinstance(prose, str) else ("", None)
        if not count or not (entry := self.names.entry(link.name, COUNTED)):
            return None
        button = self._entry(entry, f"{count.words.strip()} {link.words}", str(count.dice))
        before[at:] = [rest, *[""] * (len(before) - at - 1)]
        return button

    def _named(self, link: Link) -> SafeString:
        words = link.label or link.name
        if page := self.names.page_named(link.name):
            return self._page(page, words)
        if link.keyword:
            return keyword_button(self.names, link)
        if key := self.names.merchant(link.name):
            return opening("shop", words, self.viewer.url("meet_merchant", key))
        if entry := self.names.entry(link.name, PLAYED):
            return self._entry(entry, words, "")
        if target := self.names.anything(link.name):
            return format_html('<a href="{}">{}</a>', target.url, words)
        raise Refusal(gettext_noop("Nothing is called “%(name)s”."), name=link.name)

    def _page(self, page: Page, words: str) -> SafeString:
        """Within an adventure a link opens a dialog, so that the GM keeps their place."""
        url = self.viewer.url("page", page.key)
        if self.names.scope is None and page.kind != PageKind.TABLE:
            return format_html('<a href="{}">{}</a>', url, words)
        ahead = self.viewer.url("look_ahead", page.key)
        return format_html('<a href="{}" hx-get="{}" hx-target="#dialog">{}</a>', url, ahead, words)

    def _entry(self, entry: NamedEntry, words: str, count: str) -> SafeString:
        if entry.archived:
            sentence = gettext_noop("“%(name)s” is archived. Bring it back in the library.")
            raise Refusal(sentence, name=entry.name)
        sign, url = KINDS[entry.kind].icon, self.viewer.url
        match entry.kind:
            case "encounter":
                return opening("sword", words, url("line_up"), encounter=entry.key)
            case "creature":
                return opening(sign, words, url("line_up"), creature=entry.key, count=count)
            case "trap":
                return opening(sign, words, url("trap_dialog", entry.key))
            case "book":
                return opening(sign, words, url("book_dialog"), book=entry.key)
        return opening(sign, words, url("hand_out", entry.kind), entry=entry.key, count=count)
