"""The names that a text refers to, which an adventure takes along when it travels."""

import re
from collections.abc import Iterator, Mapping

from adventures.rules.keywords import names_within
from campaigns.rules.links import LINK, Link
from campaigns.rules.names import fold


def names_in(text: str) -> list[str]:
    """Returns each name once, even a check's skill, a dilemma's options and a reminder's table."""
    first: dict[str, str] = {}
    for name in _names(text):
        first.setdefault(fold(name), name)
    return list(first.values())


def renamed(text: str, names: Mapping[str, str]) -> str:
    """Points links at new names, given by their old ones. A reader sees the same words."""
    new = {fold(old): name for old, name in names.items() if fold(old) != fold(name)}

    def rewrite(found: re.Match[str]) -> str:
        link, rest = Link(found[1].strip()), found.string[found.end(1) : found.end()]
        if name := new.get(fold(link.name)):
            return f"[[{name}{rest}" if found[2] else f"[[{name}|{link.name}]]"
        written = found[1]
        for start, end in reversed(names_within(written)):
            name = new.get(fold(written[start:end]), written[start:end])
            written = written[:start] + name + written[end:]
        return f"[[{written}{rest}"

    return LINK.sub(rewrite, text) if new else text


def _names(text: str) -> Iterator[str]:
    for found in LINK.finditer(text):
        written = found[1].strip()
        if not Link(written).keyword:
            yield written
        yield from (written[start:end] for start, end in names_within(written))
