"""One line of a list that someone typed: a name, perhaps a number, and perhaps words about it."""

import re
from dataclasses import dataclass
from typing import Annotated

from pydantic import StringConstraints

from campaigns.rules.names import fold, tidy

MAX_LISTING = 1000
Listing = Annotated[
    str, StringConstraints(strip_whitespace=True, min_length=1, max_length=MAX_LISTING)
]
"""A line of things that a GM hands out."""

_BULLET = re.compile(r"^(?:[-*•·–—]|\d{1,3}[.)]) ")
# Dice, charges, mana or a level: words about an item, which are never an item themselves.
_FIGURE = (
    r"\d*[dкд]\d|\d+ (?:charges?|mana|заряд|ман[аы]\b)|(?:level|уровень|ур\.|круг) \d"
    r"|\d+(?:-?\w\w?)? (?:level|ур|круг)"
)
_ABOUT = re.compile(rf" ?[:(] ?| [-–—] |, | (?={_FIGURE})", re.IGNORECASE)
_DESCRIBED = re.compile(r"\(|(?::| [-–—] )(?! ?\d+(?: \w+\.?)?$)", re.IGNORECASE)
# Dice before a word count it, as in “2d6 arrows”, unless the word tells what the dice do.
_DO = (
    r"damage|dmg|hp|heal|fire|cold|frost|lightning|acid|poison|magic|to|against|vs|per|each|for"
    r"|урон\w*|жо|хп|хит\w*|леч\w*|огн[её]м|огня|холод\w*|молни\w+|кислот\w+|яд\w{0,2}|маги\w+"
    r"|по|против|за|всем|кажд\w+|ед"
)
DICE_COUNT = re.compile(
    rf"(\d{{0,2}}[dкд]\d{{1,3}}(?:[-+*×]\d{{1,4}})?) (?!(?:{_DO})\b)([^\W\d].*)", re.IGNORECASE
)
_NUMBER = r"(\d{1,9})"
_PIECES = r"(?: ?(?:[x×х*]|штук[аи]?|шт\.?|pcs\.?|rp|points?|пи|очк\w+))?"
_MEASURE = r"(?:ft|feet|foot|m|metres|meters|lbs?|kg|days?|м|метр\w*|фут\w*|кг|дн\w+)\b"
_BEFORE = re.compile(rf"{_NUMBER}{_PIECES} (?!{_MEASURE})(.+)", re.IGNORECASE)
_AFTER = re.compile(rf"(.*?[^\d+\-− ])(?: ?[=×*] ?| [xх] ?| ){_NUMBER}{_PIECES}", re.IGNORECASE)
_ALONE = re.compile(rf"[x×х]? ?{_NUMBER}{_PIECES}", re.IGNORECASE)
_ENDING = re.compile(
    r"(?<=\w{3})(?:ves|fe?|ies|es|s|e|y|[ое]го|[оеё][вй]|[ыи][хей]|[ая]я|ь?[аяыиьеоуй])\b"
)
_MONEY = re.compile(r"(?:gold )?coins?|gold(?: pieces?)?|gp|(?:золот\w+ )?монет\w?|золотых|зм")
TITLE = re.compile(r"[«“\"][^«»“”\"]+[»”\"]")
_SCROLL = re.compile(
    r"(?:scrolls? (?:of )?|свит(?:ок|к\w+) )[«“\"]?(.+?)[»”\"]?|(.+) scrolls?", re.I
)
# How a word for a woman ends, and what stands there in the word that the library has.
_FEMININE = (
    ("ийка", ""), ("ительница", "ин"), ("ица", "ик"), ("ица", "ец"), ("чка", "к"), ("овка", "овец"),
    ("овка", ""), ("ка", "ь"), ("ка", ""), ("иха", ""), ("ша", "ь"), ("ша", ""), ("есса", ""),
    ("ичка", ""), ("иня", ""),
)  # fmt: skip
# What other editions and translations call the starter set's races, professions and weapons.
_OTHER_NAMES = {
    "дварф": "гном", "дворф": "гном", "хоббит": "полурослик", "халфлинг": "полурослик",
    "волшебник": "маг", "целитель": "лекарь", "рейнджер": "следопыт",
    "hobbit": "halfling", "wizard": "mage", "magic-user": "mage", "fighter": "warrior",
    "rogue": "thief", "секира": "боевой топор", "топор": "боевой топор", "axe": "battle axe",
}  # fmt: skip


@dataclass(frozen=True, slots=True)
class Item:
    name: str
    number: int | None
    about: str
    whole: str  # the name with its number, which may be a name in itself


def lines_of(text: str, *, by_commas: bool = True) -> list[str]:
    """Returns the items. Commas part them too, but not after a colon or within brackets."""
    lines = (_BULLET.sub("", tidy(line)) for line in text.splitlines())
    parts = (part for line in lines for part in (_parted(line) if by_commas else [line]))
    return [part for part in (one.strip(" ,;") for one in parts) if part]


def _parted(line: str) -> list[str]:
    items: list[str] = []
    last = ""
    for part in re.split("; ?|, ", line):
        is_closed = last.count("(") == last.count(")") and last.endswith(")")
        is_figure = re.match(rf"[-+]\d|{_FIGURE}", part, re.I) and not DICE_COUNT.match(part)
        goes_on = is_figure or (_DESCRIBED.search(last[:500]) and not is_closed)
        is_measure = re.fullmatch(rf"{_NUMBER} ?{_MEASURE}\.?", part, re.I)
        if items and (goes_on or is_measure or TITLE.fullmatch(last) or _ALONE.fullmatch(part)):
            last = items[-1] = f"{last}, {part}"
        else:
            items.append(last := part)
    return items


def item_of(line: str) -> Item:
    whole, *rest = _ABOUT.split(line, maxsplit=1)
    about = rest[0].strip() if rest else ""
    if about.count(")") > about.count("("):
        about = " ".join(about.rsplit(")", 1)).strip()
    name, number = whole, None
    if found := _BEFORE.fullmatch(whole):
        number, name = found[1], found[2]
    elif found := _AFTER.fullmatch(whole):
        name, number = found[1], found[2]
    elif found := _ALONE.fullmatch(about):
        number, about = found[1], ""
    name = name.strip()
    return Item(name[:1].upper() + name[1:], None if number is None else int(number), about, whole)


def stem(name: str) -> str:
    """Returns what is left of a name without its endings, so that “3 torches” finds a torch."""
    plain = _ENDING.sub("", fold(name).replace("our", "or").replace("-", " "))
    return re.sub(r"(?<=\w{3})[ое](?=[кц]\b)", "", plain)


def nouns_of(name: str) -> list[str]:
    """Returns what the name may be a sort of: “long sword”, “sword of frost” and «меч деда»."""
    words = fold(name).partition(" of ")[0].split()
    endings = [" ".join(words[start:]) for start in range(len(words))]
    return _with_other_names(endings if name.isascii() else [*endings, *words[:1]])


def callings_of(name: str) -> list[str]:
    """Returns what the library may call the race or profession of an «эльфийка» or a “wizard”."""
    word = fold(name)
    masculine = (word.removesuffix(hers) + his for hers, his in _FEMININE if word.endswith(hers))
    return _with_other_names([word, *masculine])


def _with_other_names(names: list[str]) -> list[str]:
    return [*names, *(_OTHER_NAMES[name] for name in names if name in _OTHER_NAMES)]


def spell_on(name: str) -> str:
    """Returns the spell that a scroll is named for, or nothing for any other thing."""
    found = _SCROLL.fullmatch(name)
    return found[1] or found[2] if found else ""


def coins_in(line: str, coin_name: str) -> int:
    """Returns how many coins a line such as “50 gp” is, or 0 for any other line."""
    item = item_of(re.sub(r"^(\d+)(?=[^\W\d])", r"\1 ", line))
    is_money = _MONEY.fullmatch(fold(item.name)) or stem(item.name) == stem(coin_name)
    return item.number or 0 if is_money and not item.about else 0
