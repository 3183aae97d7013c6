"""Cuts Markdown into sections at its headings, and takes out what is to be read aloud."""

import re
from dataclasses import dataclass, field
from itertools import pairwise
from urllib.parse import unquote

from markdown_it import MarkdownIt
from markdown_it.token import Token

from campaigns.core.markup import to_plain
from campaigns.rules.names import fold

_BLOCKS = MarkdownIt("js-default").disable("inline")
_FRONT_MATTER = re.compile(r"\A---\n((?:[\w -]+:.*\n(?:[ -].*\n)*)+)---\n")
_TO_A_HEADING = re.compile(r"\[([^\[\]\n]{1,200})\]\(#([^()\n]{1,300})\)")
_QUOTE_MARK = re.compile(r"^ {0,3}> ?", re.MULTILINE)
_CALLOUT = re.compile(r"\[!([^\]]*)\][-+]?.*\n?")
_ALOUD = re.compile(r"read|aloud|quote|cite|boxed|вслух|цитата", re.IGNORECASE)
# A quotation that is labelled so, or is laid out as a stat block, is the GM's.
_ASIDE = re.compile(
    r"\A[*_]*(?:[gd]m\b|note\b|secret\b|tip\b|ведущ|мастеру|для мастера|примечан|секрет)"
    r"|^#|^\||\b(?:AC|HD|THAC0|Armou?r Class|КД|КБ)\b",
    re.IGNORECASE | re.MULTILINE,
)


@dataclass(slots=True)
class Headed:
    """Holds a heading and what follows it. What precedes every heading has the level 0."""

    title: str
    level: int
    aloud: str = ""
    notes: str = ""
    inner: list["Headed"] = field(default_factory=list)


def chapters_of(text: str) -> Headed:
    """Only a section's first quotation is read aloud, since a later one may give a secret away."""
    text = _FRONT_MATTER.sub(r"```\n\1```\n", text)  # or its last line would pass for a heading
    tokens = _BLOCKS.parse(text)
    lines = _with_exits(text, tokens).split("\n")
    blocks = [(one, tokens[at + 1 : at + 2]) for at, one in enumerate(tokens) if _is_block(one)]
    chain, done, quoting = [Headed("", 0)], 0, False
    for block, following in blocks:
        assert block.map
        start, end = block.map
        chapter, source = chain[-1], "\n".join(lines[start:end])
        aloud = _read_aloud(source) if block.type == "blockquote_open" else ""
        title = _title(following[0]) if block.type == "heading_open" else ""
        quoting = bool(aloud) and (quoting or not chapter.aloud)
        if not (quoting or title):
            continue
        chapter.notes += "\n".join([*lines[done:start], ""])
        done = end
        if quoting:
            chapter.aloud += f"{aloud}\n\n"
            continue
        level = int(block.tag[1])
        while chain[-1].level >= level:
            chain.pop()
        chain[-1].inner.append(Headed(title, level))
        chain.append(chain[-1].inner[-1])
    chain[-1].notes += "\n".join(lines[done:])
    return chain[0]


def _title(words: Token) -> str:
    return to_plain(f"# {words.content}")  # as a heading, so that "1. Gate" begins no list


def _with_exits(text: str, tokens: list[Token]) -> str:
    """Turns each link to a heading into one to its scene, or into plain words if there is none."""
    if "](#" not in text and "[[#" not in text:
        return text
    titles = (_title(words) for one, words in pairwise(tokens) if one.type == "heading_open")
    by_anchor = {_letters(title): title for title in titles}

    def link(found: re.Match[str]) -> str:
        title = by_anchor.get(_letters(unquote(found[2])))
        return f"[[{title}|{found[1]}]]" if title else found[1]

    return _TO_A_HEADING.sub(link, text).replace("[[#", "[[")


def _letters(words: str) -> str:
    return re.sub(r"[\W_]", "", fold(words))


def _is_block(token: Token) -> bool:
    return token.level == 0 and token.map is not None


def _read_aloud(source: str) -> str:
    """Returns a quotation's words, unless it is a remark to the GM."""
    words = _QUOTE_MARK.sub("", source).strip()
    if callout := _CALLOUT.match(words):
        return words[callout.end() :].strip() if _ALOUD.search(callout[1]) else ""
    return "" if _ASIDE.search(words) else words
