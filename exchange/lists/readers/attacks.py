"""Attacks written in words: "2 claws, 1 bite" with "1d4 claw, 1d8 bite", or "2 × claw (1d4)"."""

import re
from dataclasses import dataclass, field

from campaigns.rules.dice import Dice
from campaigns.rules.names import MAX_NAME, fold, tidy
from campaigns.rules.refusals import Refusal, gettext_noop
from combat.rules.creatures import MAX_ATTACKS
from exchange.lists.readers.cells import read_as
from exchange.lists.readers.specials import Special
from exchange.lists.records import Fields, ImportNote, excerpt, remark

# In "1d6 + 1 point of Wisdom" the 1 is no part of the dice.
_OF_SOMETHING_ELSE = r"(?!\s\+\s?\d+ (?:(?:points?|pts?) (?!of dam|dam)\w|level|per\b|уров|ед|очк))"
_DICE = re.compile(
    rf"(?<!\w)(?:\d*[dкд]\d+(?:{_OF_SOMETHING_ELSE} ?[-+–−] ?\d+(?![\ddкд]))?"
    r"|\d+[-–]\d+(?:\+\d+(?![\ddкд-]))?)(?![^\Wxх])",
    re.IGNORECASE,
)
_FIXED = re.compile(r"\(?(\d{1,3})(?: ?(?:hp|points?))?\b", re.IGNORECASE)
_COUNT = re.compile(r"(\d{1,2})\s*(?:[×*]|[xх](?![^\W\d]))?\s*")
_TIMES = re.compile(r"\(?[×xх] ?(\d{1,2})\)?(?=\s|$)")
_BONUS = re.compile(r"(?<=[^\W\d]) ([-+]\d{1,2})(?= ?\(|\s*$|,|/| or | \d*[dк]\d)")
# A mark that parts two attacks, unless it stands within round brackets.
_BETWEEN = re.compile(
    r"([,/;]|(?<!\d)\+(?!\d)|\bor\b|\band\b|\bили\b|\bи\b)(?![^(]*\))", re.IGNORECASE
)
_BETWEEN_DAMAGES = re.compile(r"(?:[,/;]|\bor\b|\band\b|\bили\b)(?![^(]*\))", re.IGNORECASE)
_RIDER = re.compile(r"(?:\+|\bplus\b|\bплюс\b) ?((?:\d+ )?[^\W\d]{2}[^()]*)", re.IGNORECASE)
_ONLY_A_SPECIAL = re.compile(r"\(([^()]*(?:drain|paraly|poison|парали|яд|высас)[^()]*)\)", re.I)
_NAMED_IN_BRACKETS = re.compile(r"(\d{1,2}) ?\(([^()]*[^\W\d]{3}[^()]*)\)")
_IN_TWO_ROUNDS = re.compile(r"([1-9]) ?/ ?([12])")
_LONGEST = 1000
BY_WEAPON = Dice.parse("1d6")


@dataclass(frozen=True, slots=True)
class Routine:
    """An attack has a `bonus` only if it names its own. `riders` are what follows a hit."""

    attacks: list[Fields]
    per_round: int
    riders: list[Special] = field(default_factory=list)


def has_dice(text: str) -> bool:
    return bool(_DICE.search(text[:_LONGEST]))


def routine(listed: str, damages: str, unnamed: str, warnings: list[ImportNote]) -> Routine:
    """Reads attacks. Those joined by "or" are a choice, and a round holds the longest one."""
    if len(listed) + len(damages) > _LONGEST:
        raise Refusal(gettext_noop("“%(text)s” does not read as attacks."), text=excerpt(listed))
    dealt = [part.strip() for part in _BETWEEN_DAMAGES.split(tidy(damages)) if part.strip()]
    parts, most = _parts(tidy(listed).replace("[", "").replace("]", ""), dealt, warnings)
    attacks: list[Fields] = []
    riders: list[Special] = []
    choices, position = [0], 0
    for order, (joint, part) in enumerate(parts):
        if joint in ("or", "или"):
            choices.append(0)
        count, rest = _counted(part, bool(dealt), warnings)
        bonus = _BONUS.search(rest)
        rest = _BONUS.sub("", rest)
        name = _name(rest, count)
        # Damage may be listed once for each attack, or once for each blow.
        own = _damage_for(name, dealt, order if len(dealt) <= len(parts) else position)
        position += count
        damage = _dice_in(rest, rest.partition("(")[2]) or _dice_in(own, own)
        if not damage and re.search("weapon|оруж", f"{rest} {own}".lower()):
            damage = BY_WEAPON
            warnings.append(remark(gettext_noop("Damage “by weapon” was taken as 1d6.")))
        if not damage and (touch := _ONLY_A_SPECIAL.search(rest)):
            damage, own = Dice.parse("1"), f"+ {touch[1]}"  # A hit is needed to set it off.
            warnings.append(read_as(part, f"{name} (1)"))
        if not damage and joint == "+" and attacks:
            riders.append(Special(name, attack=attacks[-1]["name"]))
        elif not damage:
            warnings.append(no_damage(part))
        else:
            attack = {"name": name or unnamed, "damage": damage}
            _add(attacks, attack | ({"bonus": int(bonus[1])} if bonus else {}), count)
            after = _RIDER.findall(_DICE.sub("", f"{rest} ({own})"))
            riders += [Special(one.strip(), attack=name or unnamed) for one in after]
            choices[-1] += count
    per_round = min(MAX_ATTACKS, most, max(1, *choices))
    return Routine(attacks, per_round, list(dict.fromkeys(riders)))


def no_damage(attack: str) -> ImportNote:
    return remark(
        gettext_noop("“%(attack)s” has no damage, so it stays in the notes."),
        attack=excerpt(attack),
    )


def _parts(
    listed: str, dealt: list[str], warnings: list[ImportNote]
) -> tuple[list[tuple[str, str]], int]:
    """Returns each attack's words with the mark before them, and the most that a round holds."""
    if rate := _IN_TWO_ROUNDS.fullmatch(listed):
        listed = str(max(1, int(rate[1]) // int(rate[2])))
        warnings += [read_as(rate[0], listed)] if rate[2] == "2" else []
    if (named := _NAMED_IN_BRACKETS.fullmatch(listed)) and not has_dice(named[2]):
        several = _BETWEEN.search(named[2]) or named[2][0].isdigit()
        listed = named[2] if several else f"{named[1]} {named[2]}"
    if (number := re.fullmatch(r"(\d{1,2})(?:(?: or | или |[-–])\d{1,2})?", listed)) and dealt:
        total = max(1, int(number[1]))
        counts = [int(times[1]) if (times := _TIMES.search(one)) else 1 for one in dealt]
        if len(dealt) == 1:
            counts = [total]
        if number[0] != number[1] or sum(counts) < total:
            warnings.append(read_as(listed, min(total, sum(counts))))
        return [("", str(count)) for count in counts], total
    pieces = _BETWEEN.split(listed)
    joined = zip(["", *pieces[1::2]], pieces[::2], strict=True)
    return [(joint.lower(), part.strip()) for joint, part in joined if part.strip()], MAX_ATTACKS


def _counted(part: str, has_damages: bool, warnings: list[ImportNote]) -> tuple[int, str]:
    """Takes off how many there are. Before a name, dice are a number if damage is listed apart."""
    if dice := _DICE.match(part):
        if not has_damages:
            return 1, part
        count = min(MAX_ATTACKS, max(1, int(Dice.parse(dice[0]).mean)))
        warnings.append(read_as(part, count))
        return count, part[dice.end() :].strip(" ×")
    if counted := _COUNT.match(part) or _TIMES.search(part):
        return max(1, int(counted[1])), part[: counted.start()] + part[counted.end() :]
    return 1, part


def _name(words: str, count: int) -> str:
    name = _RIDER.sub("", _DICE.sub("", words.partition("(")[0])).strip(" .:")
    return (name[:-1] if count > 1 and re.search("[^s]s$", name) else name)[:MAX_NAME]


def _add(attacks: list[Fields], attack: Fields, count: int) -> None:
    """Two claws that are listed one by one become one attack that is made twice."""
    if attacks and attacks[-1] | {"count": 0} == attack | {"count": 0}:
        count += attacks.pop()["count"]
    attacks.append(attack | {"count": min(MAX_ATTACKS, count)})


def _damage_for(name: str, dealt: list[str], position: int) -> str:
    stem = fold(name)[:4]
    named = [part for part in dealt if stem and stem in fold(_RIDER.sub("", part))]
    return next(iter(named or dealt[position : position + 1]), "")


def _dice_in(text: str, where_a_number_counts: str) -> Dice | None:
    if found := _DICE.search(text):
        return Dice.parse(found[0])
    fixed = _FIXED.match(where_a_number_counts)
    return Dice.parse(fixed[1]) if fixed else None
