"""What the journal says of a trap."""

from django.utils.translation import gettext as _

from adventures.rules.traps import TrapSprung
from campaigns.journal.lines import Line, Topic, wording
from campaigns.rules.reader import Reader
from characters.prompts.text import names_text


@wording(TrapSprung, Topic.WORLD)
def _sprung(fact: TrapSprung, reader: Reader) -> Line:
    details = {"trap": fact.trap, "names": names_text(fact.caught)}
    return Line(_("A trap: “%(trap)s”. Caught: %(names)s.") % details, tone="bad")
