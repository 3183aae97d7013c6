"""What the GM's journal says of a bundle that was brought in."""

from dataclasses import dataclass

from django.utils.translation import gettext as _

from campaigns.journal.lines import Topic, wording
from campaigns.rules.facts import Fact
from campaigns.rules.reader import Reader


@dataclass(frozen=True, slots=True)
class BundleBrought(Fact):
    """Counts what is new. Without an `adventure` it was only entries of a library."""

    adventure: str
    pages: int
    entries: int


@wording(BundleBrought, Topic.WORLD)
def _brought(fact: BundleBrought, reader: Reader) -> str:
    if not fact.adventure:
        return _("Brought in from a file. New in the library: %(entries)s.") % {
            "entries": fact.entries
        }
    sentence = _("A new adventure: “%(name)s”. Pages: %(pages)s. New in the library: %(entries)s.")
    return sentence % {"name": fact.adventure, "pages": fact.pages, "entries": fact.entries}
