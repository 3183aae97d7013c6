"""What stands in [[double brackets]]: a name, or a keyword, as in `check: DEX -2`."""

import re
from dataclasses import dataclass
from enum import StrEnum

from campaigns.rules.names import fold

# The other words may be anything: a link that failed to match would show the name that they hide.
LINK = re.compile(r"\[\[([^\[\]|\n]{1,400}?)(?:\\?\|((?:(?!\[\[).)*?\]?))?\]\]", re.DOTALL)


class Keyword(StrEnum):
    CHECK = "check"
    GATE = "gate"
    DILEMMA = "dilemma"
    REMINDER = "reminder"


_KEYWORDS = {keyword.value: keyword for keyword in Keyword} | {
    "проверка": Keyword.CHECK,
    "преграда": Keyword.GATE,
    "дилемма": Keyword.DILEMMA,
    "напоминание": Keyword.REMINDER,
}


@dataclass(frozen=True, slots=True)
class Link:
    """Holds a link as it was written. `label` is what follows its bar."""

    name: str
    label: str = ""

    @property
    def keyword(self) -> Keyword | None:
        word, colon, _ = self.name.partition(":")
        return _KEYWORDS.get(fold(word)) if colon else None

    @property
    def terms(self) -> str:
        """Returns what follows the keyword."""
        return self.name.partition(":")[2].strip()

    @property
    def words(self) -> str:
        """Returns what anyone may read in its place. The terms of a keyword are the GM's."""
        if self.label or not self.keyword:
            return self.label or self.name
        return "" if self.keyword is Keyword.REMINDER else self.name.partition(":")[0].strip()
