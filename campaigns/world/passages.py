"""Cuts the GM's text into the passages that can be shown one at a time."""

from markdown_it import MarkdownIt

from campaigns.core.prose import fingerprint

# To this parser a table is one paragraph, which is all that is needed of it.
_BLOCKS = MarkdownIt("js-default").disable(["inline", "table"])
_PASSAGES = {("paragraph_open", 0), ("blockquote_open", 0), ("fence", 0), ("list_item_open", 1)}


def passages(text: str) -> dict[str, str]:
    """Returns each paragraph, quotation, table and item of a list, by its fingerprint.

    A fingerprint finds nothing once its words have changed, so a stale button shows nothing else.
    """
    lines = text.replace("\r\n", "\n").replace("\r", "\n").split("\n")
    found, end = {}, 0
    for token in _BLOCKS.parse(text):
        if (token.type, token.level) in _PASSAGES and token.map and token.map[0] >= end:
            start, end = token.map
            passage = "\n".join(lines[start:end]).strip()
            found[fingerprint(passage)] = passage
    return found
