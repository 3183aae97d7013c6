"""Reads what is typed into the message box: words, a whisper or a roll."""

import re
from dataclasses import dataclass
from typing import Annotated

from pydantic import StringConstraints

from campaigns.rules.dice import BadDice, Dice
from campaigns.rules.refusals import Refusal, gettext_noop

MAX_MESSAGE = 2000
MAX_DICE_WORDS = 30

Typed = Annotated[str, StringConstraints(max_length=MAX_MESSAGE)]

# On a Russian keyboard the keys of "/r" give ".к", and those of "/w" give ".ц".
_ROLL = {"/r", "/roll", "/к", "/р", "/бросок", ".к"}
_SECRET_ROLL = {"/sr", "/gr", "/тр", "/тайно"}
_WHISPER = {"/w", "/whisper", "/ц", "/ш", "/шёпот", "/шепот", ".ц"}
_COMMAND = re.compile(r"([/.][^\W\d_]+)\s*(.*)", re.DOTALL)
_MORE_DICE = re.compile(r"[-+−–*×]\s*[\d(]")


@dataclass(frozen=True, slots=True)
class Message:
    """Holds a parsed message. With dice, `text` says what they are for."""

    text: str
    dice: Dice | None = None
    private: bool = False


def read_message(typed: str) -> Message:
    """Parses a message. A mistyped command is refused, so that no whisper is said aloud."""
    found = _COMMAND.fullmatch(typed.strip())
    command, rest = (found[1].lower(), found[2]) if found else ("", "")
    if command in _WHISPER:
        return Message(rest, private=True)
    if command in _ROLL | _SECRET_ROLL:
        dice, label = _dice_and_label(rest)
        return Message(label, dice, private=command in _SECRET_ROLL)
    if command.startswith("/"):
        raise Refusal(
            gettext_noop(
                "There is no command “%(command)s”. "
                "Try /r for a roll, /sr for a secret roll or /w for a whisper."
            ),
            field="text",
            command=command,
        )
    return Message(typed.strip())


def _dice_and_label(text: str) -> tuple[Dice, str]:
    """Splits off the longest opening that reads as dice, since dice may have spaces inside."""
    words = text.split()
    faults: list[BadDice] = []
    for count in range(min(len(words), MAX_DICE_WORDS), 0, -1):
        try:
            dice = Dice.parse(" ".join(words[:count]))
        except BadDice as fault:
            faults.append(fault)
            continue
        label = " ".join(words[count:])
        if dice.pools and not _MORE_DICE.match(label):
            return dice, label
        break
    if faults:
        cause = faults[-1] if len(faults) == len(words) else faults[0]
        raise Refusal(cause.sentence, field="text", **cause.details)
    raise Refusal(gettext_noop("Type some dice, such as 2d6+1."), field="text")
