"""What the journal says of pages and quests."""

from dataclasses import dataclass

from django.utils.translation import gettext as _

from campaigns.journal.lines import Line, Topic, wording
from campaigns.rules.facts import Fact
from campaigns.rules.reader import Reader
from campaigns.world.models import PageKind, QuestOutcome


@dataclass(frozen=True, slots=True)
class PageRevealed(Fact):
    """Records that a page was revealed: to everyone, if there are no `readers`."""

    name: str
    kind: PageKind
    readers: tuple[str, ...] = ()


@wording(PageRevealed, Topic.WORLD)
def _revealed(fact: PageRevealed, reader: Reader) -> str:
    if fact.kind == PageKind.QUEST:
        text = _("A new quest: “%(name)s”.") % {"name": fact.name}
    else:
        text = _("A page of the world is revealed: “%(name)s”.") % {"name": fact.name}
    if fact.readers and reader.is_gm:
        text += " " + _("Shown to: %(names)s.") % {"names": ", ".join(fact.readers)}
    return text


@dataclass(frozen=True, slots=True)
class QuestChanged(Fact):
    name: str
    outcome: QuestOutcome


@wording(QuestChanged, Topic.WORLD)
def _quest_changed(fact: QuestChanged, reader: Reader) -> Line:
    details = {"name": fact.name}
    match fact.outcome:
        case QuestOutcome.DONE:
            return Line(_("The quest “%(name)s” is done.") % details, tone="good")
        case QuestOutcome.FAILED:
            return Line(_("The quest “%(name)s” has failed.") % details, tone="bad")
        case QuestOutcome.OPEN:
            return Line(_("The quest “%(name)s” is under way again.") % details)
