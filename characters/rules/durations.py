"""How long an effect lasts."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Annotated

from pydantic import Field


class Span(StrEnum):
    ROUNDS = "rounds"
    MINUTES = "minutes"
    HOURS = "hours"
    DAYS = "days"
    UNTIL_REST = "until_rest"
    UNTIL_REMOVED = "until_removed"


MINUTES_IN = {Span.ROUNDS: 1, Span.MINUTES: 1, Span.HOURS: 60, Span.DAYS: 24 * 60}


@dataclass(frozen=True, slots=True)
class Duration:
    span: Span = Span.UNTIL_REMOVED
    count: Annotated[int, Field(ge=1, le=9999)] = 1

    @property
    def minutes(self) -> int | None:
        """Returns the length in minutes, a round being one, or None if no clock ends it."""
        return MINUTES_IN[self.span] * self.count if self.span in MINUTES_IN else None


UNTIL_REMOVED = Duration()
