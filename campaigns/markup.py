"""People's Markdown as safe HTML, with [[links]] to whatever the reader may see."""

import re
from collections.abc import Callable, Sequence
from html import escape, unescape
from typing import Any, TypeAlias

import nh3
from django.utils.safestring import SafeString, mark_safe
from markdown_it import MarkdownIt
from markdown_it.renderer import RendererHTML
from markdown_it.rules_core import StateCore
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token

Resolve: TypeAlias = Callable[[str], str | None]
"""The address for a name in a link, or None to leave the name as plain words."""

_LINK = re.compile(r"\[\[([^\[\]|\n]{1,200})(?:\|([^\[\]\n]{1,200}))?\]\]")
_TAGS = {
    *("p", "br", "hr", "em", "strong", "s", "code", "pre", "blockquote", "a", "ul", "ol", "li"),
    *("h2", "h3", "h4", "h5", "h6", "table", "thead", "tbody", "tr", "th", "td"),
}
_CLEANER = nh3.Cleaner(
    tags=_TAGS,
    attributes={"a": {"href", "title"}, "ol": {"start"}},
    url_schemes={"http", "https", "mailto"},
)


def to_html(text: str, resolve: Resolve = lambda name: None) -> SafeString:
    return mark_safe(_CLEANER.clean(_MARKDOWN.render(text, {"resolve": resolve})))


def to_plain(text: str) -> str:
    """The words that a reader sees, for searching and quoting."""
    return unescape(nh3.clean(to_html(text), tags=set())).strip()


def linked_names(text: str) -> list[str]:
    return [found[1].strip() for found in _LINK.finditer(text)]


def _read_link(state: StateInline, silent: bool) -> bool:
    found = _LINK.match(state.src, state.pos, state.posMax)
    if not found:
        return False
    if not silent:
        token = state.push("wiki_link", "", 0)
        token.meta = {"name": found[1].strip()}
        token.content = (found[2] or found[1]).strip()
    state.pos = found.end()
    return True


def _write_link(_: RendererHTML, tokens: Sequence[Token], at: int, options: Any, env: Any) -> str:
    token = tokens[at]
    url = env["resolve"](token.meta["name"])
    return f'<a href="{escape(url)}">{escape(token.content)}</a>' if url else escape(token.content)


def _lower_headings(state: StateCore) -> None:
    """The page has its own h1, so the text's largest headings become h2, with no level skipped."""
    headings = [token for token in state.tokens if token.type.startswith("heading_")]
    levels = sorted({token.tag for token in headings})
    for token in headings:
        token.tag = f"h{min(6, 2 + levels.index(token.tag))}"


# Pictures are uploaded, never fetched from another host: `![…](…)` is left as a link.
_MARKDOWN = MarkdownIt("js-default", {"breaks": True}).disable("image")
_MARKDOWN.inline.ruler.before("link", "wiki_link", _read_link)
_MARKDOWN.core.ruler.push("lower_headings", _lower_headings)
_MARKDOWN.add_render_rule("wiki_link", _write_link)
