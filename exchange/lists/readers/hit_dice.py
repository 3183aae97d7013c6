"""Hit dice as old-school books count them, in eight-sided dice: "4+1*" is 4d8+1."""

import re

from campaigns.rules.dice import Dice
from campaigns.rules.refusals import Refusal, gettext_noop
from exchange.lists.readers.cells import plain
from exchange.lists.records import excerpt

_FIXED = re.compile(r"(\d{1,6}) ?(?:hp|hit points?)\b")
_DICE = re.compile(r"\d*[dкд]\d.*?(?= ?[(*,]|$)")
_COUNTED = re.compile(r"(\d{1,3})\** ?([-+] ?\d{1,3})?(?= ?[(*,.]|$| to | [a-z])(?!\.\d)")
_HALF = re.compile(r"1[/⁄]2|0[.,]5")
# Basic Fantasy's attack bonus equals the hit dice up to 8, then rises at each of these.
_STEPS = (10, 12, 14, 16, 20, 24, 28, 32)


def hit_dice(text: str) -> Dice:
    spelled = plain(text[:100])
    if _HALF.match(spelled):
        return Dice.parse("1d4")
    if fixed := _FIXED.match(spelled):
        return Dice.parse(fixed[1])
    if written := _DICE.match(spelled):
        return Dice.parse(written[0])
    if counted := _COUNTED.match(spelled):
        return Dice.parse(f"{counted[1]}d8{counted[2] or ''}")
    raise Refusal(
        gettext_noop("“%(text)s” does not read as hit dice. Try 4+1 or 4d8+1."), text=excerpt(text)
    )


def mean_hp(dice: Dice) -> int:
    return max(1, int(dice.mean))


def usual_bonus(dice: Dice) -> int:
    count = dice.sides.count(8)
    return min(count, 8) + sum(count >= step for step in _STEPS)
