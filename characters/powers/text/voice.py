"""How each kind of part is registered with its words, and the phrases that the kinds share."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any, TypeVar

from django.utils.translation import get_language, pgettext
from django.utils.translation import gettext as _
from django_stubs_ext import StrOrPromise

from campaigns.journal.text import dice_text
from campaigns.rules.dice import Dice
from campaigns.rules.house_rules import HouseRules
from characters.rules.mechanics import Measure, Scale
from characters.rules.powers.tags import USUAL_TAGS, listed, tag_key
from characters.rules.stats import Stat
from characters.sheets.text.numbers import signed, stat_short

P = TypeVar("P")


@dataclass(frozen=True, slots=True)
class Voice:
    """Holds what a part's words depend on besides the part."""

    rules: HouseRules
    secrets: bool = False  # whether secret powers may be read
    me: bool = False  # whether the subject is "I"
    other: str = ""  # what the other is called, within a power

    def either(self, mine: str, theirs: str, **details: object) -> str:
        return (mine if self.me else theirs) % details

    def stat(self, stat: Stat, modifier: int = 0) -> str:
        name = stat_short(stat, self.rules)
        return f"{name} {signed(modifier)}" if modifier else name

    def amount(self, dice: Dice | int, scale: Scale | None) -> str:
        base = dice_text(dice) if isinstance(dice, Dice) else str(dice).replace("-", "−")
        if scale is None:
            return base
        measure = self._measure(scale)
        if scale.cap:
            measure = _("%(measure)s, up to %(cap)s") % {"measure": measure, "cap": scale.cap}
        if base == ("1" if scale.times else "0"):
            return measure
        return f"{base} {'×' if scale.times else '+'} {measure}"

    def so_many(self, unit: str, dice: Dice, scale: Scale | None) -> str:
        """Returns a phrase such as “1d6 HP”, or “HP equal to my level”."""
        phrase = _("%(unit)s equal to %(amount)s") if scale else "%(amount)s %(unit)s"
        return phrase % {"unit": unit, "amount": self.amount(dice, scale)}

    def _measure(self, scale: Scale) -> str:
        return {
            Measure.MY_LEVEL: _("my level"),
            Measure.OTHER_LEVEL: _("the other's level"),
            Measure.MODIFIER: _("my %(stat)s modifier") % {"stat": self.stat(scale.stat)},
            Measure.MANA: _("the mana spent"),
            Measure.COUNTER: _("the counter “%(counter)s”") % {"counter": scale.counter},
            Measure.DAMAGE: _("this blow's damage"),
            Measure.HALF_DAMAGE: _("half this blow's damage"),
        }[scale.measure]


@dataclass(frozen=True, slots=True)
class PartWords:
    """A kind's name and example in the editor, and the function that words one of that kind."""

    title: StrOrPromise
    example: StrOrPromise
    icon: str
    words: Callable[[Any, Voice], str]
    whole: bool  # a mechanic's words are a clause of their own, and take no subject


PART_WORDS: dict[type, PartWords] = {}


def words_of(
    kind: type[P],
    title: StrOrPromise = "",
    example: StrOrPromise = "",
    icon: str = "star",
    *,
    whole: bool = False,
) -> Callable[[Callable[[P, Voice], str]], Callable[[P, Voice], str]]:
    """Registers a kind of part. With a title, every editor then offers it."""

    def register(words: Callable[[P, Voice], str]) -> Callable[[P, Voice], str]:
        PART_WORDS[kind] = PartWords(title, example, icon, words, whole)
        return words

    return register


def said(part: object, voice: Voice) -> str:
    return PART_WORDS[type(part)].words(part, voice)


def all_of(phrases: Iterable[str]) -> str:
    return _joined(list(phrases), pgettext("last of a list", "and"))


def any_of(phrases: Iterable[str]) -> str:
    return _joined(list(phrases), pgettext("last of a list", "or"))


def usual_tags() -> dict[str, str]:
    """Returns each usual tag's word in the active language."""
    russian = get_language() == "ru"
    return {tag: words[0] if russian else tag for tag, words in USUAL_TAGS.items()}


def tags_text(tags: str) -> str:
    """Translates the usual tags that were written in the other language, and leaves the rest."""
    usual, russian = usual_tags(), get_language() == "ru"
    return ", ".join(
        usual.get(tag_key(tag), tag) if tag.isascii() == russian else tag for tag in listed(tags)
    )


def quoted(names: str, *, negated: bool = False) -> str:
    """Returns the names that commas set apart, as “silver” or “magic”."""
    nor = pgettext("after a “not”", "or")
    each = [_("“%(name)s”") % {"name": name} for name in listed(names)]
    return f" {nor} ".join(each) if negated else any_of(each)


def _joined(phrases: list[str], last: str) -> str:
    return f"{', '.join(phrases[:-1])} {last} {phrases[-1]}" if phrases[1:] else "".join(phrases)
