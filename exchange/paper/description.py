"""The words after a typed name. Whatever is not taken out of them is left, to be named as such."""

import re
from collections.abc import Callable, Iterator

from characters.rules.durations import UNTIL_REMOVED, Duration, Span
from characters.rules.mechanics import DamageType, Number
from characters.rules.powers.terms import Per
from characters.rules.stats import Stat
from characters.rules.typed_lists import Item
from exchange.lists.readers import cells
from exchange.lists.readers.specials import beside_harm, defences, harm_in, plain_degrees
from exchange.lists.records import Fields
from magic.rules.specs import MAX_TARGETS

LONGEST = 500  # letters that are read, up to the end of a clause
CHARGES = re.compile(r"(\d{1,3}) (?:charges?|заряд\w*)|(?:charges|зарядов|заряды):? (\d{1,3})")
LEVEL = re.compile(
    r"(?:level|уровень|ур\.|круг) (\d{1,3})\b"
    r"|\b(\d{1,3})(?:-?\w{1,2})? (?:level|уров\w*|ур\b|круг\w*)"
)
MANA = re.compile(
    r"(?:costs? |цена |за )?\b(\d{1,4}) (?:mana|ман\w*)|(?:mana|мана|costs?|цена):? (\d{1,4})\b"
)
_NUMBERS = {
    Number.AC: r"ac|armou?r class|к[дбз]|защит\w*|брон\w*",
    Number.TO_HIT: r"hit|attacks?|атак\w*|попадани\w*",
    Number.DAMAGE: r"damage|урон\w*",
}
_STATS = {
    Stat.STR: r"str(?:ength)?|сил\w?",
    Stat.DEX: r"dex(?:terity)?|лов(?:кост\w)?",
    Stat.WIS: r"wis(?:dom)?|муд(?:рост\w)?",
    Stat.CON: r"con(?:stitution)?|тел(?:осложени\w)?|вын(?:осливост\w)?",
    Stat.INT: r"int(?:elligence)?|инт(?:еллект\w?)?",
}
_SPANS = {
    Span.ROUNDS: "round|раунд",
    Span.MINUTES: "minute|минут",
    Span.HOURS: "hour|час",
    Span.DAYS: "day|де?н",
}
_PERS = {Per.DAY: "day|день|сутки", Per.FIGHT: "fight|battle|бой|битву", Per.REST: "rest|отдых"}
_TIMES = {"once": 1, "twice": 2, "раз": 1, "дважды": 2, "трижды": 3}
_WHOM = r"(?:target|foe|enem|creature|all[yi]|цел[ьиея]|враг|противник|существ|союзник)\w*"
_TARGETS = re.compile(
    rf"\b(?:(?:to|on|at|по|на) )?(?:(?:up to |до )?([1-9]\d?) {_WHOM}|(one|одн\w+) {_WHOM}"
    rf"|(?:all|each|every|все\w?|кажд\w+) {_WHOM}|всем\b|in an area|области|площади)"
)
_BY = r"([-+]\d{1,2})"
_BONUS = re.compile(rf"{_BY} (?:to |к |на )?(.+)|(.+) {_BY}")
_BREAK = re.compile(r"[,;:()]|\.(?!\d)| and | и |(?=\+ ?\d*[dкд]\d)")
_HEALS = re.compile(r"\bheal|\bcure|(?<!п)леч|исцел|целеб|здоровь")
# These add nothing to the dice that they stand by.
_BESIDE_DICE = re.compile(
    r"\b(?:deals?|damage|dmg|magic\w*|heals?|cures?|hp|hit points|of|for"
    r"|наносит|урон\w*|маги\w+|лечит|лечени\w|исцеляет|жо|хп|хит\w*|ед|от|на)\b"
)


class Description:
    """Each method takes out what it reads. `skill_named` gives the library's name for a skill."""

    def __init__(self, item: Item, skill_named: Callable[[str], str]) -> None:
        words = cells.plain(item.about)
        end = len(words) if len(words) <= LONGEST else words.rfind(", ", 0, LONGEST) + 1
        self._name, self._rest, self._tail = cells.plain(item.name), words[:end], words[end:]
        self._skill_named = skill_named
        self._unread: list[str] = []
        self.heals = bool(_HEALS.search(f"{self._name} {self._rest}"))
        self.has_dice = harm_in(self._rest) is not None

    @property
    def left(self) -> str:
        clauses = (*self._unread, *self._clauses(), self._tail.strip())
        return ", ".join(one for one in clauses if re.search(r"\w", one))

    def figure(self, pattern: re.Pattern[str]) -> int | None:
        found = self._cut(pattern)
        return int(found[1] or found[2]) if found else None

    def targets(self) -> int:
        found = self._cut(_TARGETS)
        return min(MAX_TARGETS, int(found[1] or MAX_TARGETS)) if found and not found[2] else 1

    def limits(self) -> list[Fields]:
        """Takes how often it may be used: its charges, or “twice a day”."""
        charges = self.figure(CHARGES)
        limits: list[Fields] = [{"kind": "charges", "charges": charges}] if charges else []
        often = rf"\b(?:([1-9]\d?) ?(?:times?|раза?|/)|(?:один )?({'|'.join(_TIMES)}))"
        for per, cue in _PERS.items():
            if found := self._cut(re.compile(rf"{often} ?(?:a |per |в |за )?(?:{cue})\b")):
                times = int(found[1] or _TIMES[found[2]])
                limits.append({"kind": "uses", "times": times, "per": per})
        return limits

    def duration(self) -> Duration:
        for span, cue in _SPANS.items():
            if count := self._cut(re.compile(rf"\b(?:for |на )?([1-9]\d{{0,3}}) (?:{cue})\w*")):
                return Duration(span, int(count[1]))
        return UNTIL_REMOVED

    def harm(self, usual: DamageType, *, of_a_weapon: bool = False) -> Fields | None:
        """Takes the first dice. A weapon's own are not those that heal, or that follow a plus."""
        clauses = self._clauses()
        for clause in clauses:
            is_passed = of_a_weapon and (clause.startswith("+") or _HEALS.search(clause))
            if not is_passed and (harm := _harm(clause, usual)):
                self._unread.append(_beside_dice(clause))
                clauses.remove(clause)
                self._rest = ", ".join(clauses)
                return harm
        return None

    def deed(self, usual: DamageType) -> Fields | None:
        """The name counts too: the dice of a “healing draught (2d8)” heal."""
        harm = self.harm(usual)
        return {"kind": "heal", "dice": harm["dice"]} if harm and self.heals else harm

    def added_harms(self, usual: DamageType) -> list[Fields]:
        """Takes “+1d6 fire”, but not “+1d6 against trolls”."""

        def read(clause: str) -> Iterator[Fields]:
            is_plain = not (_beside_dice(clause) or _HEALS.search(clause))
            if is_plain and (harm := _harm(clause, usual)):
                yield harm

        return self._take(read)

    def standing(self) -> list[Fields]:
        """Takes what always holds. A name such as “ring of fire resistance” may say it all."""
        named = list(plain_degrees(self._name))
        return self._take(lambda clause: iter(_guards(clause) or self._bonus(clause))) or named

    def _bonus(self, clause: str) -> list[Fields]:
        """Reads only a clause that is a bonus and no more, since “+2 AC in woods” is not +2 AC."""
        if not (found := _BONUS.fullmatch(clause)):
            return []
        what, by = found[2] or found[3], int(found[1] or found[4])
        for kind, cues in (("number", _NUMBERS), ("stat", _STATS)):
            for name, cue in cues.items():
                if re.fullmatch(cue, what):
                    return [{"kind": kind, kind: name, "by": by}]
        skill = self._skill_named(what)
        return [{"kind": "skill", "skill": skill, "by": by}] if skill else []

    def _cut(self, pattern: re.Pattern[str]) -> re.Match[str] | None:
        if found := pattern.search(self._rest):
            self._rest = f"{self._rest[: found.start()]} {self._rest[found.end() :]}"
        return found

    def _take(self, read: Callable[[str], Iterator[Fields]]) -> list[Fields]:
        found = [(clause, list(read(clause))) for clause in self._clauses()]
        self._rest = ", ".join(clause for clause, mechanics in found if not mechanics)
        return [one for _clause, mechanics in found for one in mechanics]

    def _clauses(self) -> list[str]:
        """A list such as “resists fire, acid and cold” stays one clause."""
        clauses: list[str] = []
        for part in filter(None, map(cells.plain, _BREAK.split(self._rest))):
            had = _guards(clauses[-1]) if clauses and " " not in part else []
            if had and _guards(joined := f"{clauses[-1]} and {part}") not in ([], had):
                clauses[-1] = joined
            elif clauses and harm_in(clauses[-1]) and not (harm_in(part) or _beside_dice(part)):
                clauses[-1] += f" {part}"  # as in “1d6, fire”
            else:
                clauses.append(part)
        return clauses


def _guards(clause: str) -> list[Fields]:
    return [*plain_degrees(clause), *defences(clause)]


def _harm(clause: str, usual: DamageType) -> Fields | None:
    return harm_in(clause, DamageType.MAGIC if re.search(r"\b(?:magic|маги)", clause) else usual)


def _beside_dice(clause: str) -> str:
    return cells.plain(_BESIDE_DICE.sub("", beside_harm(clause))).strip("+- ")
