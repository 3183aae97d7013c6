"""How a fact is stored, who may read it, and which function words it."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any, Literal, TypeAlias, TypeVar

from django.db.models import TextChoices
from django.utils.translation import gettext_lazy as _

from campaigns.rules.dice import Roll
from campaigns.rules.direction import in_order
from campaigns.rules.facts import Fact, Secrecy, mentioned
from campaigns.rules.names import Key
from campaigns.rules.reader import Reader
from campaigns.rules.stored import Codec, Stored, Upgrade

F = TypeVar("F", bound=Fact)


class Topic(TextChoices):
    FIGHT = "fight", _("Fights")
    ROLL = "roll", _("Rolls")
    SHEET = "sheet", _("Sheets")
    XP = "xp", _("Experience")
    MAGIC = "magic", _("Magic")
    TRADE = "trade", _("Things and trade")
    APPROVAL = "approval", _("Proposals and library")
    TALK = "talk", _("Talk")
    WORLD = "world", _("World and time")
    TABLE = "table", _("The table")


@dataclass(frozen=True, slots=True)
class Gist:
    """Lets a run of lines fold into one, which `words` makes from the names that they give."""

    words: Callable[[list[str]], str]
    name: str = ""


@dataclass(frozen=True, slots=True)
class Line:
    """Holds plain text. `terms` spells out a sum: "15 = 11 die + 4 bow"."""

    text: str
    rolls: tuple[Roll, ...] = ()
    terms: str = ""
    tone: Literal["", "good", "bad", "quiet", "heading"] = ""
    secret: bool = False
    gist: Gist | None = None
    marked_up: str = ""  # safe HTML to draw in place of `text`, for a line of talk


Words: TypeAlias = Callable[[F, Reader], Line | str | None]
Reading: TypeAlias = tuple[Fact, Line]


@dataclass(frozen=True, slots=True)
class Wording:
    codec: Codec[Any]
    topic: Topic
    words: Words[Any]
    veils: bool


WORDINGS: dict[str, Wording] = {}


def wording(
    kind: type[F], topic: Topic, upgrades: tuple[Upgrade, ...] = (), *, veils: bool = False
) -> Callable[[Words[F]], Words[F]]:
    """Registers the function that words a kind of fact. It returns None to say nothing.

    Journals store the name of the class, so it never changes. A fact that holds a number and names
    someone whose numbers the reader may not know is left unsaid, unless its wording `veils` them.
    """

    def register(words: Words[F]) -> Words[F]:
        if kind.__name__ in WORDINGS:
            raise TypeError(f"two kinds of fact are named {kind.__name__}")
        WORDINGS[kind.__name__] = Wording(Codec(kind, upgrades), topic, words, veils)
        return words

    return register


@dataclass(frozen=True, slots=True)
class Told:
    stored: Stored
    topic: Topic
    readers: list[Key] | None  # besides the GM; None for everyone
    about: frozenset[Key]

    def for_the_gm_alone(self) -> "Told":
        return Told(self.stored | {"readers": []}, self.topic, [], self.about)


def tell(fact: Fact, readers: list[Key] | None) -> Told:
    """Prepares a fact for storing. One that names anyone hidden is for the GM alone."""
    kind = type(fact).__name__
    named = list(mentioned(fact))
    if fact.is_secret or any(who.secrecy is Secrecy.HIDDEN for who in named):
        readers = []
    known = WORDINGS[kind]
    stored = {"kind": kind, "readers": readers, **known.codec.dump(fact)}
    return Told(stored, known.topic, readers, frozenset(who.key for who in named))


def may_read(stored: Stored, reader: Reader, member: Key) -> bool:
    return reader.is_gm or stored["readers"] is None or member in stored["readers"]


def read_fact(stored: Stored) -> Fact:
    fact: Fact = WORDINGS[stored["kind"]].codec.load(stored)
    return fact


def lines_of(facts: list[Stored], reader: Reader, member: Key = "") -> Iterator[Line]:
    """Yields the lines that this reader may read. Their language must be the active one."""
    return (line for _fact, line in readings_of(facts, reader, member))


def readings_of(facts: list[Stored], reader: Reader, member: Key = "") -> Iterator[Reading]:
    """Yields each of those lines with its fact, which may hold more than the reader may know."""
    for stored in facts:
        if not may_read(stored, reader, member):
            continue
        known, fact = WORDINGS[stored["kind"]], read_fact(stored)
        all_open = all(map(reader.sees_numbers_of, mentioned(fact)))
        may_say = all_open or known.veils or not _holds_a_number(stored["value"])
        if said := may_say and known.words(fact, reader):
            line = said if isinstance(said, Line) else Line(said)
            secret = stored["readers"] is not None
            text, terms = in_order(str(line.text)), in_order(str(line.terms))
            yield fact, Line(text, line.rolls, terms, line.tone, secret, line.gist)


def _holds_a_number(plain: object) -> bool:
    if isinstance(plain, dict | list):
        return any(map(_holds_a_number, plain.values() if isinstance(plain, dict) else plain))
    return type(plain) is int
