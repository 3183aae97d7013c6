"""What the journal says when an approved race or profession reaches a sheet."""

from dataclasses import dataclass
from typing import Literal

from django.utils.translation import gettext as _

from campaigns.journal.lines import Topic, wording
from campaigns.rules.facts import Fact, Who
from campaigns.rules.reader import Reader


@dataclass(frozen=True, slots=True)
class Became(Fact):
    who: Who
    part: Literal["race", "profession"]
    name: str


@wording(Became, Topic.SHEET)
def _became(fact: Became, reader: Reader) -> str:
    if fact.part == "race":
        sentence = _("%(who)s: the race is now “%(name)s”.")
    else:
        sentence = _("%(who)s: the profession is now “%(name)s”.")
    return sentence % {"who": fact.who.name, "name": fact.name}
