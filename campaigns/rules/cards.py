"""An entry or a proposal in plain words. Being data, two cards can be compared."""

import re
from dataclasses import dataclass
from difflib import SequenceMatcher
from functools import lru_cache
from typing import Literal

from campaigns.rules.names import fold

STEM = 4  # letters by which words are matched, whatever their endings

_NUMBERS = re.compile(r"[-+−]\d|\d[dкд]\d|immun|resist|иммунитет|сопротивлен", re.IGNORECASE)


@dataclass(frozen=True, slots=True)
class Detail:
    """Holds one line of a card, such as a mechanic. A race's are labelled by its traits."""

    text: str
    label: str = ""
    note: str = ""
    tone: Literal["", "odd", "warning"] = ""


@dataclass(frozen=True, slots=True)
class Card:
    name: str
    description: str = ""
    details: tuple[Detail, ...] = ()
    tags: tuple[str, ...] = ()  # "Weapon", "Level 2"
    price: str = ""
    # What it does, in tokens that no reader sees, such as "stat:strength". They decide likeness.
    features: frozenset[str] = frozenset()
    emblem: str = ""
    idle_words: str = ""  # of its descriptions, those with no mechanic behind them

    @property
    def gist(self) -> str:
        """Returns what the thing does, in one line."""
        return "; ".join(line.text or line.label for line in self.details) or self.description

    @property
    def promises_in_vain(self) -> bool:
        """Tells whether its description speaks of numbers that nothing in it changes."""
        return _NUMBERS.search(self.idle_words) is not None

    @property
    def lines(self) -> list[str]:
        said = ((one.label, " — ".join(filter(None, [one.text, one.note]))) for one in self.details)
        return [": ".join(filter(None, parts)) for parts in said]


@dataclass(frozen=True, slots=True)
class Shift:
    """Shows a value before and after. An empty side means that it is gained, or lost."""

    label: str
    before: str
    after: str
    tone: Literal["", "good", "bad"] = ""


@dataclass(frozen=True, slots=True)
class Run:
    """Holds a stretch of text that a revision kept, dropped or added."""

    text: str
    fate: Literal["kept", "dropped", "added"]


def changes(old: Card, new: Card) -> list[list[Run]]:
    """Returns the lines that differ, each marked word by word."""
    pairs = [(old.name, new.name), (", ".join(old.tags), ", ".join(new.tags))]
    pairs.append((old.description, new.description))
    before, after = old.lines, new.lines
    for tag, i, j, k, m in SequenceMatcher(None, before, after, autojunk=False).get_opcodes():
        if tag == "replace" and j - i == m - k:
            pairs += zip(before[i:j], after[k:m], strict=True)
        elif tag != "equal":
            pairs += [(line, "") for line in before[i:j]] + [("", line) for line in after[k:m]]
    marked = [_runs(was, now) for was, now in pairs if was != now]
    if old.price != new.price:
        sides = (Run(old.price, "dropped"), Run(new.price, "added"))
        marked.append([run for run in sides if run.text])
    return marked


def _runs(was: str, now: str) -> list[Run]:
    before, after = was.split(), now.split()
    runs = []
    for tag, i, j, k, m in SequenceMatcher(None, before, after).get_opcodes():
        if tag == "equal":
            runs.append(Run(" ".join(before[i:j]), "kept"))
        else:
            runs += [Run(" ".join(before[i:j]), "dropped"), Run(" ".join(after[k:m]), "added")]
    return [run for run in runs if run.text]


def likeness(one: Card, other: Card) -> float:
    """Scores two cards from 0 to 1. What they do counts for more than how they are described."""
    return 0.6 * _shared(one.features, other.features) + 0.4 * _shared(_stems(one), _stems(other))


@lru_cache(maxsize=1024)
def _stems(card: Card) -> frozenset[str]:
    words = re.findall(r"[^\W\d]+", fold(" ".join([card.name, card.description, *card.lines])))
    return frozenset(word[:STEM] for word in words if len(word) >= STEM)


def _shared(one: frozenset[str], other: frozenset[str]) -> float:
    return 2 * len(one & other) / (len(one) + len(other)) if one or other else 0
