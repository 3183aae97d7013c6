"""What the journal says of the library's entries."""

from dataclasses import dataclass
from typing import Literal

from django.utils.translation import gettext_lazy as _

from campaigns.journal.lines import Topic, wording
from campaigns.library.kinds import KINDS
from campaigns.rules.facts import Fact
from campaigns.rules.reader import Reader

Change = Literal["invented", "added", "revised", "hidden", "shown", "archived", "restored"]

ENTRY_CHANGES = {
    "invented": _("New in the library: “%(name)s” (%(kind)s), invented by %(who)s."),
    "added": _("New in the library: “%(name)s” (%(kind)s)."),
    "revised": _("The library has a new version of “%(name)s” (%(kind)s)."),
    "hidden": _("“%(name)s” (%(kind)s) is now hidden from the players."),
    "shown": _("“%(name)s” (%(kind)s) is now open to the players."),
    "archived": _("“%(name)s” (%(kind)s) goes to the archive. Sheets that have it keep it."),
    "restored": _("“%(name)s” (%(kind)s) is back from the archive."),
}


@dataclass(frozen=True, slots=True)
class EntryChanged(Fact):
    change: Change
    kind: str
    name: str
    who: str = ""


@wording(EntryChanged, Topic.APPROVAL)
def _entry_changed(fact: EntryChanged, reader: Reader) -> str:
    kind = KINDS[fact.kind].label.lower()
    return ENTRY_CHANGES[fact.change] % {"who": fact.who, "name": fact.name, "kind": kind}


@dataclass(frozen=True, slots=True)
class StarterAnswered(Fact):
    """The GM took so many new entries and new versions from the starter set."""

    added: int
    revised: int


@wording(StarterAnswered, Topic.APPROVAL)
def _starter_answered(fact: StarterAnswered, reader: Reader) -> str:
    if not fact.added and not fact.revised:
        return str(_("The library takes nothing from the starter set for now."))
    if not reader.is_gm:  # The numbers count hidden entries too.
        return str(_("The library is updated from the starter set."))
    sentence = _("Taken from the starter set. New entries: %(added)s. New versions: %(revised)s.")
    return sentence % {"added": fact.added, "revised": fact.revised}
