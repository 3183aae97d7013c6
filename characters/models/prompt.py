"""A call for a roll, a gate or a dilemma that lies on the table."""

from campaigns.models.campaign import Record
from campaigns.models.fields import value_field
from campaigns.rules.names import Key
from characters.rules.prompts import Question


class Prompt(Record):
    """The row holds secrets, so it is the GM's; `queries.prompts` shows players their part."""

    question = value_field(Question)
    asked = value_field(tuple[Key, ...])
