"""Makes powers and tags of a creature's specials, where their words are plain."""

import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field

from campaigns.rules.dice import BadDice, Dice
from campaigns.rules.names import MAX_NAME, fold
from campaigns.rules.refusals import gettext_noop
from characters.rules.mechanics import DamageType, Degree
from characters.rules.powers.power import MAX_MECHANICS
from characters.rules.powers.tags import tag_key
from characters.rules.stats import Stat
from exchange.lists.readers import cells
from exchange.lists.records import Fields, ImportNote, excerpt, remark

_LONGEST = 1500
_DICE = (
    r"\b\d{0,2}[dкд]\d{1,3}(?: ?[-+] ?\d{1,3}(?![\ddкд]))?"
    r"|\b\d{1,2}-\d{1,3}\b(?!-| ?(?:ft|f[oe]+t))"
)
_TYPES = {
    DamageType.FIRE: r"\bfire|flame|\bог(?:он|н)|плам",
    DamageType.COLD: r"\bcold|frost|холод",
    DamageType.LIGHTNING: r"lightning|electric|молни|электрич",
    DamageType.ACID: r"\bacid|кислот",
    DamageType.POISON: r"poison(?!ed)|\bяд",
    DamageType.HOLY: r"radiant|излучени",
    DamageType.MIND: r"psychic|психич",
}
_STATES = {
    "sleep": r"\bsleep|unconscious|\bс(?:он|н[уа])\b|усыпл",
    "charm": r"charm|очаров",
    "fear": r"\bfear|frighten|страх|испуг",
    "paralysis": r"paraly|\bhold\b|парали",
    "poison": r"poison|\bяд|отравл",
    "disease": r"disease|болезн",
    "stone": r"petrif|окамен",
}
_BODIES = ("undead", "construct", "beast", "person", "giant", "dragon", "plant")
_STATS = {
    Stat.STR: r"strength (?:sav|check)|спасбросок\w* сил",
    Stat.DEX: r"dexterity sav|спасброс\w+ ловк",
    Stat.WIS: r"wisdom sav|спасброс\w+ мудр",
    Stat.CON: r"constitution sav|спасброс\w+ телосл",
}
_IMMUNE = re.compile(
    r"(?<!not )(?:immune to|immunity to|unaffected by|unharmed by"
    r"|иммунитет к|невосприимчив\w* к)([^.;]*)"
)
_A_TYPE = rf"(?:{'|'.join(_TYPES.values())})\w*"
_SOME_TYPES = rf"({_A_TYPE}(?:(?:, | and | и ){_A_TYPE})*)"
_DEGREES = {
    Degree.RESISTS: (
        r"resists?|resistan(?:t|ce) to|half damage from|половин\w урона от"
        r"|сопротивл\w+(?: к)?|(?:у?стойк|устойчив)\w+ к"
    ),
    Degree.VULNERABLE: r"vulnerab\w+ to|double damage from|двойной урон от|уязвим\w* к",
}
_ONLY_BY = re.compile(
    r"(?:hit|harmed|hurt|damaged|struck|wounded) only|only be (?:hit|harmed|hurt|damaged|struck)"
    r"|weapons? (?:\w+ )?to (?:be )?hit|(?:non-?magical|normal|mundane) (?:weapon|attack|damage)"
    r"|(?:ранить|поразить|повредить|уязвим\w*|поражает\w*)(?: \w+){0,2} только"
    r"|немагическ\w+ (?:оруж|атак)"
)
_REGAINS = re.compile(
    rf"(?:regenerat|regain|регенер|восстанавлива)[^.;\d]{{0,40}}({_DICE}|\d{{1,3}})"
    r"(?! ?(?:rounds|раунд))"
    r"|(\d{1,3}) ?(?:hp|hit points?|хит\w*) ?(?:per|/|a|в|за) ?(?:round|раунд)"
)
_REGENERATION = re.compile("regenerat|регенер")
_IT_IS = re.compile(r"(?:they|it|the|these|this|like|as|он[аио]?)\b")


@dataclass(frozen=True, slots=True)
class Special:
    """Holds the words of one special. With `attack`, it follows only a hit of that one."""

    title: str
    text: str = ""
    attack: str = ""
    recharge: int = 0  # the least face of a d6 that brings it back
    times_a_day: int = 0


@dataclass(slots=True)
class Understood:
    mechanics: list[Fields] = field(default_factory=list)
    warnings: list[ImportNote] = field(default_factory=list)
    unread: list[str] = field(default_factory=list)

    def add(self, mechanics: Iterable[Fields]) -> bool:
        """Adds those that are new, and says whether there were any at all."""
        found = list(mechanics)
        for one in found:
            if one not in self.mechanics and len(self.mechanics) < MAX_MECHANICS:
                self.mechanics.append(one)
        return bool(found)

    def read(self, special: Special) -> None:
        """Whatever no rule takes is named among the `unread`, unless it is an attack's own text."""
        words = cells.plain(f"{special.title}. {special.text}"[:_LONGEST]).replace("e.g.", "")
        guarded = self.add(defences(words))
        topic = _IMMUNE.sub("", words if special.attack else cells.plain(special.title[:_LONGEST]))
        rules = [rule for cue, rule in _RULES if re.search(cue, topic)]
        worked = any(self.add(rule(special, _IMMUNE.sub("", words), self)) for rule in rules)
        is_plain_blow = special.attack and special.text and not re.search(r"sav|спас", words)
        if not (guarded or worked or is_plain_blow):
            self.unread.append(excerpt(special.title or special.attack))

    def read_listed(self, text: str) -> None:
        """Reads a field such as "Special Attacks", which lists several."""
        for part in re.split(r";|\. ", text[:_LONGEST]):
            whole = _IMMUNE.search(part.lower()) or _ONLY_BY.search(part.lower())
            for one in [part] if whole else re.split(r",(?![^(]*\))| and | и ", part):
                if not cells.is_blank(one.strip(" .")):
                    self.read(Special(one.strip(" .")))

    def read_prose(self, name: str, text: str) -> None:
        """Takes only defences from a description, and only from sentences about the creature."""
        for sentence in re.split(r"(?<=[.!?])\s+", cells.plain(text[: 4 * _LONGEST])):
            if _IT_IS.match(sentence) or fold(name)[:4] in sentence[:30]:
                self.add(defences(sentence))
            if _REGENERATION.search(sentence) and self.add(
                _regeneration(Special(""), sentence, self)
            ):
                self.unread = [one for one in self.unread if not _REGENERATION.search(one.lower())]

    def assume(self, special: Special, figure: str) -> None:
        sentence = gettext_noop("“%(special)s” gives no figure, so %(figure)s was taken.")
        name = excerpt(special.title or special.text)
        self.warnings.append(remark(sentence, special=name, figure=figure))


def body_tags(words: str) -> Iterator[Fields]:
    tags = {tag_key(word) for word in re.findall(r"\w+", words[:200])}
    return ({"kind": "tag", "tag": tag} for tag in _BODIES if tag in tags)


def withstanding(words: str, degree: Degree) -> Iterator[Fields]:
    """Reads a list such as "cold; slashing from nonmagical weapons that aren't silvered"."""
    for kind, cue in _TYPES.items():
        if re.search(cue, words):
            yield {"kind": "resistance", "damage_type": kind, "degree": degree}
    if degree is not Degree.VULNERABLE and _ONLY_BY.search(words):
        yield _only_by(words, degree)


def immune_to_states(words: str) -> Iterator[Fields]:
    if tags := [tag for tag, cue in _STATES.items() if re.search(cue, words)]:
        yield {"kind": "immune_to", "tag": ", ".join(tags)}


def defences(words: str) -> Iterator[Fields]:
    for listed in _IMMUNE.findall(words):
        yield from withstanding(listed, Degree.IMMUNE)
        yield from immune_to_states(listed)
    if _ONLY_BY.search(words) and re.search(r"silver|magic|\+ ?\d|серебр|магич|волшеб", words):
        yield _only_by(words, Degree.RESISTS if re.search("half|половин", words) else Degree.IMMUNE)


def plain_degrees(words: str) -> Iterator[Fields]:
    """Reads “resists fire and cold” only where it ends a clause, so that no “if” is dropped."""
    words = re.sub(rf"{_SOME_TYPES} resistance", r"resists \1", words)
    for degree, cue in _DEGREES.items():
        for listed in re.findall(rf"(?<!not )(?<!не )\b(?:{cue}) {_SOME_TYPES}(?:$|[,;.])", words):
            yield from withstanding(listed, degree)


def _only_by(words: str, degree: Degree) -> Fields:
    tag = "silver, magic" if re.search("silver|серебр", words) else "magic"
    return {
        "kind": "power",
        "ifs": [{"kind": "blow_tag", "tag": tag, "negated": True}],
        "then": [{"kind": "withstands", "degree": degree}],
    }


def _regeneration(special: Special, words: str, _: Understood) -> Iterator[Fields]:
    if not (found := _REGAINS.search(words)) or not (dice := _parsed(found[1] or found[2])):
        return
    stoppers = [kind for kind, cue in _TYPES.items() if re.search(cue, words)]
    russian = bool(re.search("[а-я]", words))
    wound, stays = ("Ожог", "Раны не затягиваются") if russian else ("Scorched", "Unhealing")
    unhurt = {"kind": "under", "effect": wound, "whose": "mine", "negated": True}
    yield {
        "kind": "power",
        "name": _name(special) or ("Регенерация" if russian else "Regeneration"),
        "when": "turn_starts",
        "ifs": [unhurt] if stoppers else [],
        "then": [{"kind": "heal", "dice": dice}],
    }
    for kind in stoppers:
        yield {
            "kind": "power",
            "name": wound,
            "when": "damaged",
            "ifs": [{"kind": "blow_type", "damage_type": kind}],
            "then": [{"kind": "words", "text": stays}],
            "timing": [{"kind": "lasts", "dice": "1"}],
        }


def _breath(special: Special, words: str, said: Understood) -> Iterator[Fields]:
    recharge = re.search(r"\(?(?:recharge|перезарядка) (\d)(?:-6)?\)?", words)
    daily = re.search(r"(\d{1,2}) ?(?:/|x/|times (?:a|per) |раза? в )(?:day|день)", words)
    words = words.replace(recharge[0], "") if recharge else words
    least = special.recharge or (int(recharge[1]) if recharge else 0)
    times = special.times_a_day or (int(daily[1]) if daily else 0)
    harm, timing = harm_in(words), []
    states = [tag for tag in ("sleep", "paralysis", "stone") if re.search(_STATES[tag], words)]
    if harm:
        then = [harm]
    elif states:
        then = [{"kind": "cannot"}, {"kind": "tag", "tag": states[0]}]
        timing = _lasting(special, words, said)
    else:
        return
    limit: Fields = {"kind": "uses", "times": times, "per": "day"}
    if not times:
        limit = {"kind": "comes_back", "chance": {"times": 7 - min(6, least or 5), "out_of": 6}}
    yield {
        "kind": "power",
        "name": _name(special),
        "when": "use",
        "whom": "chosen",
        "unless": [{"kind": "save", "stat": _stat(words, Stat.DEX), "halves": bool(harm)}],
        "then": then,
        "timing": timing,
        "limits": [limit],
    }


def _poison(special: Special, words: str, said: Understood) -> Iterator[Fields]:
    if special.attack and "to hit" in words:  # Its own damage has been read already.
        if not (saving := re.search(r"saving throw.*", words)):
            return
        words = saving[0]
    venom: Fields = {"kind": "tag", "tag": "poison"}
    halves = "half" in words or "половин" in words
    if dice := _damage_in(words):
        harm: Fields = {"kind": "harm", "dice": dice, "damage_type": DamageType.POISON}
        yield _on_a_hit(special, words, [harm, venom], [], halves=halves)
    elif "be poisoned" in words:
        worse: Fields = {"kind": "roll_twice", "rolls": "attacks", "worse": True}
        yield _on_a_hit(special, words, [worse, venom], _lasting(special, words, said))
    elif re.search(r"\bdie\b|death|fatal|deadly|смерт|умира", words):
        yield _on_a_hit(special, words, [{"kind": "struck_down"}, venom], [])
    elif not re.search("paraly|парали", words):
        said.assume(special, "1d6")
        harm = {"kind": "harm", "dice": "1d6", "damage_type": DamageType.POISON}
        yield _on_a_hit(special, words, [harm, venom], [])


def _paralysis(special: Special, words: str, said: Understood) -> Iterator[Fields]:
    if "to hit" not in words or re.search(r"(?:be|become|is) paralyzed for", words):
        then: list[Fields] = [{"kind": "cannot"}, {"kind": "tag", "tag": "paralysis"}]
        yield _on_a_hit(special, words, then, _lasting(special, words, said))


def _drain(special: Special, words: str, said: Understood) -> Iterator[Fields]:
    """Nothing takes a level away in this game, so a drain takes what a level would have given."""
    levels = re.search(r"(\d) ?(?:experience |energy )?(?:levels?|уров)", words)
    lost = 3 * (max(1, int(levels[1])) if levels else 1)
    sentence = gettext_noop("“%(special)s” was read as %(lost)s off the greatest HP for each hit.")
    said.warnings.append(
        remark(sentence, special=excerpt(special.title or special.text), lost=lost)
    )
    then: list[Fields] = [
        {"kind": "number", "number": "max_hp", "by": -lost},
        {"kind": "tag", "tag": "curse"},
    ]
    yield _on_a_hit(special, words, then, [{"kind": "adds_up"}])


def _undead(special: Special, words: str, _: Understood) -> Iterator[Fields]:
    yield {"kind": "tag", "tag": "undead"}


# A cue in a special's title, and the rule for it. The first rule that makes anything is the one.
_RULES: tuple[tuple[str, Callable[[Special, str, Understood], Iterable[Fields]]], ...] = (
    (r"^undead$|^нежить$", _undead),
    (_REGENERATION.pattern, _regeneration),
    (r"\bbreath\b|breathes|дыхание|выдох", _breath),
    (r"(?:energy|level|life) drain|drains? (?:\w+ ){0,2}level|point maximum is reduced", _drain),
    (r"(?:высасыв|вытягив|иссуш|похищ)\w+ (?:энерг|жизн|уров)", _drain),
    (r"^(?:\w+ )?(?:paraly|парали)|\+ ?paraly|be paralyzed", _paralysis),
    (r"^(?:\w+ )?(?:poison|venom|яд)|saving throw.*poison", _poison),
)


def _on_a_hit(
    special: Special, words: str, then: list[Fields], timing: list[Fields], *, halves: bool = False
) -> Fields:
    return {
        "kind": "power",
        "name": _name(special),
        "when": "hit",
        "ifs": [{"kind": "made_with", "weapon": special.attack}] if special.attack else [],
        "whom": "other",
        "unless": [{"kind": "save", "stat": _stat(words, Stat.CON), "halves": halves}],
        "then": then,
        "timing": timing,
    }


def _lasting(special: Special, words: str, said: Understood) -> list[Fields]:
    """An old-school turn is ten minutes."""
    spans = {"round": "rounds", "раунд": "rounds", "minute": "minutes", "минут": "minutes"}
    spans |= {"hour": "hours", "час": "hours", "turn": "minutes", "ход": "minutes"}
    found = re.search(rf"({_DICE}|\b\d{{1,3}}) ({'|'.join(spans)})", words)
    if found and (dice := _parsed(f"({found[1]})*10" if found[2] in ("turn", "ход") else found[1])):
        return [{"kind": "lasts", "span": spans[found[2]], "dice": dice}]
    said.assume(special, "1d4")
    return [{"kind": "lasts", "dice": "1d4"}]


def harm_in(words: str, usual: DamageType = DamageType.MAGIC) -> Fields | None:
    """Returns the harm that plain words tell of, if they hold dice."""
    kind = next((kind for kind, cue in _TYPES.items() if re.search(cue, words)), usual)
    dice = _damage_in(words)
    return {"kind": "harm", "dice": dice, "damage_type": kind} if dice else None


def beside_harm(words: str) -> str:
    """Returns the words without the dice and the type that `harm_in` reads in them."""
    return re.sub(rf"\w*{_A_TYPE}", "", re.sub(_DICE, "", words, count=1), count=1)


def _damage_in(words: str) -> Dice | None:
    """Returns the first dice that count no stretch of time."""
    timeless = re.sub(
        rf"(?:{_DICE}) (?:round|turn|minute|hour|day|раунд|ход|минут|час|дн)", "", words
    )
    found = re.search(_DICE, timeless)
    return _parsed(found[0]) if found else None


def _parsed(dice: str) -> Dice | None:
    try:
        return Dice.parse(dice)
    except BadDice:
        return None


def _stat(words: str, usual: Stat) -> Stat:
    return next((stat for stat, cue in _STATS.items() if re.search(cue, words)), usual)


def _name(special: Special) -> str:
    name = re.split(r" ?[(:\d]", special.title)[0].strip()[:MAX_NAME]
    return name[:1].upper() + name[1:]
