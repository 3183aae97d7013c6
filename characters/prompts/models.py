"""A call for a roll, a gate or a dilemma that lies on the table."""

from campaigns.core.fields import value_field
from campaigns.core.models import Record
from campaigns.rules.names import Key
from characters.rules.prompts import Gate, Question


class Prompt(Record):
    """The row holds secrets, so it is the GM's; `queries.prompts` shows players their part."""

    question = value_field(Question)
    asked = value_field(tuple[Key, ...])

    @property
    def is_over(self) -> bool:
        """A gate that all have tried in vain stays, since a potion may yet open it."""
        if isinstance(self.question, Gate):
            return self.question.opened
        return not any(map(self.question.awaits, self.asked))
