"""People's Markdown as safe HTML, with [[links]] to whatever the reader may see."""

import re
import secrets
from collections.abc import Callable, Iterator, Sequence
from html import escape, unescape
from typing import Any, Protocol, TypeAlias

import nh3
from django.utils.safestring import SafeString, mark_safe
from markdown_it import MarkdownIt
from markdown_it.renderer import RendererHTML
from markdown_it.rules_block import StateBlock, table
from markdown_it.rules_core import StateCore
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token
from markdownify import ATX, markdownify

from campaigns.rules.links import LINK, Link

Resolve: TypeAlias = Callable[[str], str | None]
"""Returns the address for a name in a link, or None to leave the name as plain words."""

# Markdown can repeat an address, and fill a short row with cells, at next to no cost in letters.
# Both limits are what the longest text could hold if it were typed out in full.
MAX_REPEATED = 20_000
MAX_CELLS = 10_000

_TIMES = re.compile(r"(?<=[\d)%])\*(?=[^\W_]|\()|(?<=[^\W_])\*(?=\d)")
_LINE_END = re.compile(r"\r\n?|\n")
_MASKED_BAR = "\0"  # no text holds one by then, since the parser's first step replaces it
_TAGS = {
    *("p", "br", "hr", "em", "strong", "s", "code", "pre", "blockquote", "a", "ul", "ol", "li"),
    *("h2", "h3", "h4", "h5", "h6", "table", "thead", "tbody", "tr", "th", "td"),
}
_CLEANER = nh3.Cleaner(
    tags=_TAGS,
    attributes={"a": {"href", "title"}, "ol": {"start"}},
    # These scroll sideways on a phone, which a keyboard must be able to do too.
    set_tag_attribute_values={"table": {"tabindex": "0"}, "pre": {"tabindex": "0"}},
    url_schemes={"http", "https", "mailto"},
)


class Pen(Protocol):
    """Writes the parts of a text that may hold buttons. What it returns is not cleaned."""

    def line(self, parts: Sequence[str | Link]) -> Sequence[SafeString]:
        """Returns the HTML of each of some parts, which nothing but emphasis divides."""

    def above_table(self, source: str) -> SafeString:
        """Returns what to put before the table that has this Markdown."""


def to_html(text: str, resolve: Resolve = lambda name: None) -> SafeString:
    return mark_safe(_CLEANER.clean(_MARKDOWN.render(text, {"resolve": resolve})))


def line_to_html(text: str, resolve: Resolve) -> SafeString:
    """Reads only emphasis, links and line breaks, so that “1. Run” stays as it was typed."""
    return mark_safe(_CLEANER.clean(_MARKDOWN.renderInline(text, {"resolve": resolve})))


def to_html_with(text: str, pen: Pen) -> SafeString:
    """Lets a pen write the words and links, except in code, a table's head or a link to the web.

    Its HTML stands behind a random mark while the rest is cleaned, so no text can pose as it.
    """
    mark, written = secrets.token_hex(8), list[str]()

    def stand_in(html: str) -> str:
        written.append(html)
        return f"{mark}{len(written) - 1};"

    source = _LINE_END.split(text)
    blocks: list[Token] = []
    for block in _MARKDOWN.parse(text):
        if block.type == "table_open" and block.map:
            above = pen.above_table("\n".join(source[slice(*block.map)]))
            blocks.append(Token("text", "", 0, content=stand_in(above)))
        in_head = bool(blocks) and blocks[-1].type == "th_open"
        for run in () if in_head else _runs(block.children or ()):
            parts = [token.meta.get("link") or token.content for token in run]
            for token, html in zip(run, pen.line(parts), strict=True):
                token.type, token.content = "text", stand_in(html)
        blocks.append(block)
    html = _MARKDOWN.renderer.render(blocks, _MARKDOWN.options, {"resolve": lambda name: None})
    return mark_safe(re.sub(rf"{mark}(\d+);", lambda at: written[int(at[1])], _CLEANER.clean(html)))


def to_plain(text: str) -> str:
    """Returns the words that a reader sees, for searching and quoting."""
    return unescape(nh3.clean(to_html(text), tags=set())).strip()


def to_markdown(text: str, resolve: Resolve) -> str:
    """Writes what a reader sees as Markdown again.

    The source may hold more: the names behind links, comments, and cells past a table's edge.
    """
    return markdownify(to_html(text, resolve), heading_style=ATX, bullets="-", escape_misc=True)


def linked_names(text: str) -> list[str]:
    inline = _inline_tokens(_MARKDOWN.parse(text))
    return [token.meta["link"].name for token in inline if token.type == "wiki_link"]


def masked_name(text: str) -> str | None:
    """Returns the first name that a link puts behind other words."""
    return next((link[1].strip() for link in LINK.finditer(text) if link[2]), None)


def _inline_tokens(blocks: Sequence[Token]) -> Iterator[Token]:
    return (token for block in blocks for token in block.children or ())


def _runs(inline: Sequence[Token]) -> Iterator[list[Token]]:
    """Yields the words and links that follow one another, outside links to the web."""
    run: list[Token] = []
    in_link = False
    for token in inline:
        if token.type in ("text", "wiki_link") and not in_link:
            run.append(token)
        elif token.tag not in ("em", "strong"):
            in_link = token.type == "link_open" or (in_link and token.type != "link_close")
            yield run
            run = []
    yield run


def _read_link(state: StateInline, silent: bool) -> bool:
    found = LINK.match(state.src, state.pos, state.posMax)
    if not found:
        return False
    if not silent:
        token = state.push("wiki_link", "", 0)
        token.meta = {"link": Link(found[1].strip(), (found[2] or "").strip())}
        token.content = (found[2] or found[1]).strip()
    state.pos = found.end()
    return True


def _write_link(_: RendererHTML, tokens: Sequence[Token], at: int, options: Any, env: Any) -> str:
    token = tokens[at]
    link: Link = token.meta["link"]
    if url := env["resolve"](link.name):
        return f'<a href="{escape(url)}">{escape(token.content)}</a>'
    return escape(link.words)


def _read_times(state: StateInline, silent: bool) -> bool:
    """Reads the star of `2d6*10` as a times sign, so that it begins no emphasis."""
    if not _TIMES.match(state.src, state.pos, state.posMax):
        return False
    if not silent:
        state.pending += "*"
    state.pos += 1
    return True


def _mask_bars(state: StateCore) -> None:
    """Masks the bar in each link, since a table is cut at bars before its links are read."""
    state.src = LINK.sub(lambda link: link[0].replace("|", _MASKED_BAR, 1), state.src)


def _unmask_bars(state: StateCore) -> None:
    for token in state.tokens:
        token.content = token.content.replace(_MASKED_BAR, "|")


def _read_table(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    """Reads only as many rows as the text has cells left for. The rest stay plain lines."""
    if not table(state, start, end, silent=True):
        return False
    dashes = state.src[state.bMarks[start + 1] : state.eMarks[start + 1]]
    columns = sum("-" in part for part in dashes.split("|"))
    left = state.env.get("cells_left", MAX_CELLS)
    found = table(state, start, min(end, start + 1 + left // columns), silent)
    if found and not silent:
        state.env["cells_left"] = left - columns * (state.line - start - 1)
    return found


def _limit_repeats(state: StateCore) -> None:
    """Leaves as plain words the links that repeat an address, once they pass the limit."""
    used: set[tuple[object, ...]] = set()
    repeated, hidden = 0, False
    for token in _inline_tokens(state.tokens):
        if token.type == "link_open":
            target = tuple(token.attrs.values())
            repeated += sum(len(str(part)) for part in target) if target in used else 0
            hidden = target in used and repeated > MAX_REPEATED
            used.add(target)
        if token.type in ("link_open", "link_close"):
            token.hidden = hidden


def _lower_headings(state: StateCore) -> None:
    """Makes the largest headings h2, below the page's own h1, and skips no level."""
    headings = [token for token in state.tokens if token.type.startswith("heading_")]
    levels = sorted({token.tag for token in headings})
    for token in headings:
        token.tag = f"h{min(6, 2 + levels.index(token.tag))}"


# Pictures are uploaded, never fetched from another host: `![…](…)` is left as a link.
_MARKDOWN = MarkdownIt("js-default", {"breaks": True}).disable("image")
_MARKDOWN.block.ruler.at("table", _read_table, {"alt": ["paragraph", "reference"]})
_MARKDOWN.inline.ruler.before("link", "wiki_link", _read_link)
_MARKDOWN.inline.ruler.before("emphasis", "times", _read_times)
_MARKDOWN.core.ruler.before("block", "mask_bars", _mask_bars)
_MARKDOWN.core.ruler.after("block", "unmask_bars", _unmask_bars)
_MARKDOWN.core.ruler.push("limit_repeats", _limit_repeats)
_MARKDOWN.core.ruler.push("lower_headings", _lower_headings)
_MARKDOWN.add_render_rule("wiki_link", _write_link)
