"""What the journal says of spellbooks and spells that change hands."""

from dataclasses import dataclass

from django.utils.translation import gettext as _

from campaigns.journal.lines import Topic, wording
from campaigns.rules.facts import Fact, Who
from campaigns.rules.reader import Reader


@dataclass(frozen=True, slots=True)
class BookChangedHands(Fact):
    who: Who
    book: str
    found: bool


@wording(BookChangedHands, Topic.MAGIC)
def _changed_hands(fact: BookChangedHands, reader: Reader) -> str:
    if fact.found:
        sentence = _("%(name)s finds a spellbook: “%(book)s”.")
    else:
        sentence = _("%(name)s loses a spellbook: “%(book)s”.")
    return sentence % {"name": fact.who.name, "book": fact.book}


@dataclass(frozen=True, slots=True)
class SpellChangedHands(Fact):
    who: Who
    spell: str
    learnt: bool


@wording(SpellChangedHands, Topic.MAGIC)
def _spell_changed_hands(fact: SpellChangedHands, reader: Reader) -> str:
    if fact.learnt:
        sentence = _("%(name)s learns a spell: “%(spell)s”.")
    else:
        sentence = _("%(name)s loses a spell: “%(spell)s”.")
    return sentence % {"name": fact.who.name, "spell": fact.spell}
