"""A call for a roll, a gate or a dilemma that lies on the table."""

from campaigns.core.fields import value_field
from campaigns.core.models import Record
from campaigns.rules.names import Key
from characters.rules.prompts import Gate, Question


class Prompt(Record):
    """A question on the table. The row holds secrets, so `queries` shows players their part."""

    question = value_field(Question)
    asked = value_field(tuple[Key, ...])

    @property
    def is_over(self) -> bool:
        """Tells whether it is settled. A gate tried in vain is not, as a potion may open it."""
        if isinstance(self.question, Gate):
            return self.question.opened
        return not any(map(self.question.awaits, self.asked))
