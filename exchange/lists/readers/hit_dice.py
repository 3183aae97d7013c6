"""Hit dice as old-school books count them, in eight-sided dice: "4+1*" is 4d8+1."""

import re

from campaigns.rules.dice import Dice
from campaigns.rules.refusals import Refusal, gettext_noop
from exchange.lists.readers.cells import plain, read_as
from exchange.lists.records import ImportNote, excerpt

_POINTS = r" ?(?:hp|hit points?|пз|хп|хит)"
_FIXED = re.compile(rf"(\d{{1,6}}(?:-\d{{1,3}})?){_POINTS}")
_DICE = re.compile(rf"\d*[dкд]\d.*?(?= ?[(*,]|{_POINTS}|$)")
_MORE = r"\+ ?\d{0,2}[dкд]\d{1,3}|\+ ?\d{1,2}-\d{1,2}|[-+] ?\d{1,3}"
_COUNTED = re.compile(rf"(\d{{1,3}})[* ]*({_MORE})?(?= ?[(*,./]|$| \w)(?!\.\d)")
_FRACTIONS = {r"1[/⁄]2|0[.,]5": "1d4", r"1[/⁄][48]|0[.,]25": "1d2"}
# Basic Fantasy's attack bonus equals the hit dice up to 8, then rises at each of these.
_STEPS = (10, 12, 14, 16, 20, 24, 28, 32)


def hit_dice(text: str, warnings: list[ImportNote]) -> Dice:
    """Of a range such as "9-11", or of several, it takes the first."""
    spelled = plain(text[:100])
    for fraction, die in _FRACTIONS.items():
        if re.match(fraction, spelled):
            return Dice.parse(die)
    if fixed := _FIXED.match(spelled):
        return Dice.parse(fixed[1])
    if written := _DICE.match(spelled):
        return Dice.parse(written[0])
    if counted := _COUNTED.match(spelled):
        count, more = int(counted[1]), (counted[2] or "").replace(" ", "")
        is_range = more.startswith("-") and int(more[1:]) > count
        if span := re.fullmatch(r"\+(\d+-\d+)", more):
            more = f"+{Dice.parse(span[1])}"
        dice = Dice.parse(f"{count}d8{'' if is_range else more}")
        if is_range or re.match(r" ?(?:[,/]|to |or |или )? ?\d", spelled[counted.end() :]):
            warnings.append(read_as(text, dice))
        return dice
    raise Refusal(
        gettext_noop("“%(text)s” does not read as hit dice. Try 4+1 or 4d8+1."), text=excerpt(text)
    )


def mean_hp(dice: Dice) -> int:
    return max(1, int(dice.mean))


def usual_bonus(dice: Dice) -> int:
    count = dice.sides.count(8)
    return min(count, 8) + sum(count >= step for step in _STEPS)
