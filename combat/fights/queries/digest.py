"""One action in a few lines, for a screen that is read from a sofa and cannot be scrolled."""

import re
from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable, Iterator, Sequence
from typing import NamedTuple

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from campaigns.journal.lines import Line, Reading
from campaigns.rules.dice import Roll
from campaigns.rules.facts import Fact
from characters.rules.experience import XpEarned
from characters.rules.health import Damaged, LifeChanged
from characters.rules.hitting import Attacked
from characters.rules.sheet import Life
from characters.sheets.text.numbers import signed
from combat.rules.order import RoundBegan

MOST_LINES = 8


class ShownRoll(NamedTuple):
    roll: Roll
    tone: str


class Digest(NamedTuple):
    dice: tuple[ShownRoll, ...]  # of its attacks, or else its first roll
    lines: tuple[Line, ...]


def digest(readings: Iterable[Reading]) -> Digest | None:
    """Sums up the blows of a pack or a blast. It says nothing of a step that is only routine."""
    told = [(fact, line) for fact, line in readings if _matters(fact, line)]
    if not told:
        return None
    alike: defaultdict[Hashable, list[Reading]] = defaultdict(list)
    for place, (fact, line) in enumerate(told):
        alike[_likeness(fact) or place].append((fact, line))
    lines = [line for group in alike.values() for line in _summed(group)]
    if (more := len(lines) - MOST_LINES + 1) > 1:
        rest = ngettext("%(n)s more line in the journal.", "%(n)s more lines in the journal.", more)
        lines[-more:] = [Line(rest % {"n": more}, tone="quiet")]
    attacks = [
        ShownRoll(roll, "good" if fact.hit else "bad")
        for fact, line in told
        if isinstance(fact, Attacked)
        for roll in line.rolls
    ]
    others = [ShownRoll(roll, "") for _fact, line in told for roll in line.rolls]
    return Digest(tuple(attacks or others[:1]), tuple(lines))


def _matters(fact: Fact, line: Line) -> bool:
    return isinstance(fact, Attacked) or not (line.tone == "quiet" or isinstance(fact, RoundBegan))


def _likeness(fact: Fact) -> Hashable:
    """Returns what the facts that are summed up together have in common, if any are."""
    match fact:
        case Attacked() | Damaged():
            return type(fact).__name__
        case LifeChanged() if fact.life is not Life.STANDING:
            return "fall"
        case XpEarned(held=False):
            return "xp", fact.who
    return None


def _summed(group: Sequence[Reading]) -> Iterator[Line]:
    """Uses only what every reader of these facts' own lines is told."""
    facts = [fact for fact, _line in group]
    if len(group) == 1:
        yield group[0][1]
    elif attacks := [fact for fact in facts if isinstance(fact, Attacked)]:
        details = {
            "attackers": _counted({fact.attacker.key: fact.attacker.name for fact in attacks}),
            "targets": _counted({fact.target.key: fact.target.name for fact in attacks}),
            "hits": sum(fact.hit for fact in attacks),
            "attacks": len(attacks),
        }
        yield Line(_("%(attackers)s against %(targets)s: %(hits)s of %(attacks)s hit.") % details)
    elif wounds := [fact for fact in facts if isinstance(fact, Damaged)]:
        yield Line(_wounds_text(wounds), tone="bad")
    elif falls := {fact.who.key: fact.who.name for fact in facts if isinstance(fact, LifeChanged)}:
        yield Line(_("Fallen: %(names)s.") % {"names": _counted(falls)}, tone="bad")
    elif shares := [fact for fact in facts if isinstance(fact, XpEarned)]:
        earned = {"name": shares[0].who.name, "amount": signed(sum(one.amount for one in shares))}
        yield Line(_("%(name)s: %(amount)s XP.") % earned, tone="good")


def _wounds_text(wounds: Sequence[Damaged]) -> str:
    taken: Counter[str] = Counter()
    for wound in wounds:
        taken[wound.who.key] += wound.amount + wound.absorbed
    by_amount: defaultdict[int, dict[str, str]] = defaultdict(dict)
    for wound in wounds:
        by_amount[taken[wound.who.key]][wound.who.key] = wound.who.name
    parts = (f"{_counted(names)} {signed(-amount)}" for amount, names in by_amount.items())
    return _("Damage: %(wounds)s.") % {"wounds": "; ".join(parts)}


def _counted(names: dict[str, str]) -> str:
    """Returns "Wolf ×3, Rat 2" for these names by key: the numbered of one kind are counted."""
    kinds: defaultdict[str, list[str]] = defaultdict(list)
    for name in names.values():
        kinds[re.sub(r" \d+$", "", name)].append(name)
    return ", ".join(
        f"{kind} ×{len(same)}" if len(same) > 1 else same[0] for kind, same in kinds.items()
    )
