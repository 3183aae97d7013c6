"""What the journal tells the GM of the merits tray."""

from dataclasses import dataclass

from django.utils.translation import gettext as _

from campaigns.journal.lines import Line, Topic, wording
from campaigns.rules.facts import Fact, Who
from campaigns.rules.reader import Reader
from characters.sheets.text.numbers import deed_text


@dataclass(frozen=True, slots=True)
class MeritDismissed(Fact):
    who: Who
    deed: str


@wording(MeritDismissed, Topic.XP)
def _dismissed(fact: MeritDismissed, reader: Reader) -> Line:
    details = {"name": fact.who.name, "deed": deed_text(fact.deed, reader.house_rules)}
    return Line(_("%(name)s: a merit is dismissed (%(deed)s).") % details, tone="quiet")


@dataclass(frozen=True, slots=True)
class SecretMeritGranted(Fact):
    who: Who
    deed: str


@wording(SecretMeritGranted, Topic.XP)
def _secret_granted(fact: SecretMeritGranted, reader: Reader) -> Line:
    details = {"name": fact.who.name, "deed": deed_text(fact.deed, reader.house_rules)}
    text = _("%(name)s: that XP is the merit of a secret roll (%(deed)s).") % details
    return Line(text, tone="quiet")
