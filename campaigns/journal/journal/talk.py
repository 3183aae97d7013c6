"""What the journal says of messages and free rolls."""

from dataclasses import dataclass

from django.utils.translation import gettext as _

from campaigns.journal.lines import Line, Topic, wording
from campaigns.journal.text import dice_text
from campaigns.rules.dice import Roll
from campaigns.rules.facts import Fact
from campaigns.rules.links import LINK
from campaigns.rules.reader import Reader
from campaigns.rules.talk import Persona


@dataclass(frozen=True, slots=True)
class Said(Fact):
    speaker: str
    text: str
    voice: Persona | None = None


@wording(Said, Topic.TALK)
def _said(fact: Said, reader: Reader) -> str:
    return speech(fact, _unlinked(fact.text))


@dataclass(frozen=True, slots=True)
class Whispered(Fact):
    """Records a whisper. One with no `listener` is for the GM."""

    speaker: str
    text: str
    listener: str = ""
    voice: Persona | None = None


@wording(Whispered, Topic.TALK)
def _whispered(fact: Whispered, reader: Reader) -> str:
    return speech(fact, _unlinked(fact.text))


def speech(fact: Said | Whispered, words: str) -> str:
    """Puts the words in the sentence that says who spoke, and to whom."""
    speaker = f"{fact.voice.name} ({fact.speaker})" if fact.voice else fact.speaker
    if isinstance(fact, Said):
        return f"{speaker}: {words}"
    if fact.listener:
        sentence = _("%(speaker)s whispers to %(listener)s: %(text)s")
    else:
        sentence = _("%(speaker)s, for the GM alone: %(text)s")
    return sentence % {"speaker": speaker, "listener": fact.listener, "text": words}


def _unlinked(text: str) -> str:
    return LINK.sub(lambda link: link[2] or link[1], text)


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
