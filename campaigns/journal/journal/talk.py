"""What the journal says of messages and free rolls."""

from dataclasses import dataclass

from django.utils.translation import gettext as _

from campaigns.journal.lines import Line, Topic, wording
from campaigns.journal.text import dice_text
from campaigns.rules.dice import Roll
from campaigns.rules.facts import Fact
from campaigns.rules.reader import Reader


@dataclass(frozen=True, slots=True)
class Said(Fact):
    speaker: str
    text: str


@wording(Said, Topic.TALK)
def _said(fact: Said, reader: Reader) -> str:
    return f"{fact.speaker}: {fact.text}"


@dataclass(frozen=True, slots=True)
class Whispered(Fact):
    """Records a whisper. One with no `listener` is for the GM."""

    speaker: str
    text: str
    listener: str = ""


@wording(Whispered, Topic.TALK)
def _whispered(fact: Whispered, reader: Reader) -> str:
    if fact.listener:
        sentence = _("%(speaker)s whispers to %(listener)s: %(text)s")
    else:
        sentence = _("%(speaker)s, for the GM alone: %(text)s")
    return sentence % {"speaker": fact.speaker, "listener": fact.listener, "text": fact.text}


@dataclass(frozen=True, slots=True)
class RolledFreely(Fact):
    speaker: str
    roll: Roll
    label: str = ""


@wording(RolledFreely, Topic.ROLL)
def _rolled(fact: RolledFreely, reader: Reader) -> Line:
    dice = dice_text(fact.roll.dice) + (f" ({fact.label})" if fact.label else "")
    total = str(fact.roll.total).replace("-", "−")
    details = {"speaker": fact.speaker, "dice": dice, "total": total}
    return Line(_("%(speaker)s rolls %(dice)s: %(total)s.") % details, (fact.roll,))
