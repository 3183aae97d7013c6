"""Reads what is typed into the message box: words, a whisper or a roll."""

import re
from dataclasses import dataclass
from typing import Annotated

from pydantic import StringConstraints

from campaigns.rules.dice import BadDice, Dice, FreeRoll, read_roll
from campaigns.rules.names import Key
from campaigns.rules.refusals import Refusal, gettext_noop

MAX_MESSAGE = 2000

Typed = Annotated[str, StringConstraints(max_length=MAX_MESSAGE)]

# On a Russian keyboard the keys of "/r" give ".к", and those of "/w" give ".ц".
_ROLL = {"/r", "/roll", "/к", "/р", "/бросок", ".к"}
_SECRET_ROLL = {"/sr", "/gr", "/тр", "/тайно"}
_WHISPER = {"/w", "/whisper", "/ц", "/ш", "/шёпот", "/шепот", ".ц"}
_COMMAND = re.compile(r"([/.][^\W\d_]+)\s*(.*)", re.DOTALL)


@dataclass(frozen=True, slots=True)
class Message:
    """Holds a parsed message. With dice, `text` says what they are for."""

    text: str
    dice: Dice | None = None
    private: bool = False
    times: int = 1


@dataclass(frozen=True, slots=True)
class Persona:
    """Whom someone speaks as. `key` is of a sheet or a merchant that the table knows."""

    name: str
    key: Key = ""


def read_message(typed: str) -> Message:
    """Parses a message. A mistyped command is refused, so that no whisper is said aloud."""
    found = _COMMAND.fullmatch(typed.strip())
    command, rest = (found[1].lower(), found[2]) if found else ("", "")
    if command in _WHISPER:
        return Message(rest, private=True)
    if command in _ROLL | _SECRET_ROLL:
        roll = _roll(rest)
        return Message(roll.note, roll.dice, command in _SECRET_ROLL, roll.times)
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


def _roll(text: str) -> FreeRoll:
    try:
        roll = read_roll(text)
    except BadDice as cause:
        raise Refusal(cause.sentence, field="text", **cause.details) from cause
    if not roll.dice.pools:
        raise Refusal(gettext_noop("Type some dice, such as 2d6+1."), field="text")
    return roll
