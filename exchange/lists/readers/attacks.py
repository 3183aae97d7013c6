"""Attacks written in words: "2 claws, 1 bite" with "1d4 claw, 1d8 bite", or "2 × claw (1d4)"."""

import re
from dataclasses import dataclass

from campaigns.rules.dice import Dice
from campaigns.rules.names import MAX_NAME, fold, tidy
from campaigns.rules.refusals import Refusal, gettext_noop
from combat.rules.creatures import MAX_ATTACKS
from exchange.lists.records import Fields, ImportNote, excerpt, remark

_DICE = re.compile(
    r"(?<![\w])(?:\d*[dкд]\d+(?: ?[-+–−] ?\d+(?![\ddкд]))?|\d+[-–]\d+)(?!\w)", re.IGNORECASE
)
_FIXED = re.compile(r"\(?(\d{1,3})(?: ?(?:hp|points?))?\b", re.IGNORECASE)
_COUNT = re.compile(r"(\d{1,2})\s*(?:[×*]|[xх](?!\w))?\s*")
# A mark that parts two attacks, unless it stands within round brackets.
_BETWEEN = re.compile(r"([,/+;]|\bor\b|\band\b|\bили\b)(?![^(]*\))", re.IGNORECASE)
_BETWEEN_DAMAGES = re.compile(r"[,/;]|\bor\b|\band\b", re.IGNORECASE)
_LONGEST = 1000
BY_WEAPON = Dice.parse("1d6")


@dataclass(frozen=True, slots=True)
class Routine:
    attacks: list[Fields]
    per_round: int


def has_dice(text: str) -> bool:
    return bool(_DICE.search(text[:_LONGEST]))


def routine(listed: str, damages: str, unnamed: str, warnings: list[ImportNote]) -> Routine:
    """Reads attacks. Those joined by "or" are a choice, and a round holds the longest one."""
    if len(listed) + len(damages) > _LONGEST:
        raise Refusal(gettext_noop("“%(text)s” does not read as attacks."), text=excerpt(listed))
    pieces = _BETWEEN.split(tidy(listed).replace("[", "").replace("]", ""))
    dealt = [part.strip() for part in _BETWEEN_DAMAGES.split(tidy(damages)) if part.strip()]
    parts = [
        (joint.lower() in ("or", "или"), part.strip())
        for joint, part in zip(["", *pieces[1::2]], pieces[::2], strict=True)
        if part.strip()
    ]
    if len(parts) == 1 and parts[0][1].isdigit() and len(dealt) > 1:  # "3" with "1d4/1d4/1d8"
        parts = [(False, "1")] * min(len(dealt), int(parts[0][1][:2]))
    attacks: list[Fields] = []
    choices, position = [0], 0
    for order, (is_choice, part) in enumerate(parts):
        if is_choice:
            choices.append(0)
        counted = None if _DICE.match(part) else _COUNT.match(part)
        count = max(1, int(counted[1])) if counted else 1
        rest = part[counted.end() :] if counted else part
        name = _DICE.sub("", rest.partition("(")[0]).strip(" .:")
        if count > 1 and re.search("[^s]s$", name):
            name = name[:-1]
        # Damage may be listed once for each attack, or once for each blow.
        own = _damage_for(name, dealt, order if len(dealt) <= len(parts) else position)
        position += count
        damage = _dice_in(rest, rest.partition("(")[2]) or _dice_in(own, own)
        if not damage and "weapon" in f"{rest} {own}".lower():
            damage = BY_WEAPON
            warnings.append(remark(gettext_noop("Damage “by weapon” was taken as 1d6.")))
        if not damage:
            warnings.append(no_damage(part))
            continue
        attacks.append({"name": name[:MAX_NAME] or unnamed, "damage": damage, "count": count})
        choices[-1] += count
    return Routine(attacks, min(MAX_ATTACKS, max(1, *choices)))


def no_damage(attack: str) -> ImportNote:
    return remark(
        gettext_noop("“%(attack)s” has no damage, so it stays in the notes."),
        attack=excerpt(attack),
    )


def _damage_for(name: str, dealt: list[str], position: int) -> str:
    stem = fold(name)[:4]
    named = [part for part in dealt if stem and stem in fold(part)]
    return next(iter(named or dealt[position : position + 1]), "")


def _dice_in(text: str, where_a_number_counts: str) -> Dice | None:
    if found := _DICE.search(text):
        return Dice.parse(found[0])
    fixed = _FIXED.match(where_a_number_counts)
    return Dice.parse(fixed[1]) if fixed else None
