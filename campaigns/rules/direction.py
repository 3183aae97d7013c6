"""Keeps what one person typed from turning round the text that stands beside it."""

import re
from typing import Any

from campaigns.rules.names import DIRECTION_MARKS, MAX_NAME

_MARK = re.compile(f"[{DIRECTION_MARKS}]")
_LETTER = "[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\U00010800-\U00010fff\U0001e800-\U0001efff]"
_RIGHT_TO_LEFT = re.compile(rf"{_LETTER}+(?:\W+{_LETTER}+)*")


def in_order(line: str) -> str:
    """Returns a line whose parts are drawn in the order in which they were put together.

    A Hebrew or Arabic name would otherwise pull the numbers that follow it to its other side.
    """
    if line.isascii():
        return line
    return _RIGHT_TO_LEFT.sub("\\g<0>\N{LEFT-TO-RIGHT MARK}", _MARK.sub("", line))


def without_marks(plain: Any) -> Any:
    """Returns stored JSON with no mark of direction in any string short enough to be a name.

    A mark gives way to an invisible joiner, so that no name becomes empty, or equal to another.
    """
    if isinstance(plain, str):
        return _MARK.sub("\N{WORD JOINER}", plain) if len(plain) <= MAX_NAME else plain
    if isinstance(plain, list):
        return [without_marks(part) for part in plain]
    if isinstance(plain, dict):
        return {key: without_marks(part) for key, part in plain.items()}
    return plain
