"""What the journal says of showing."""

from dataclasses import dataclass

from django.utils.translation import gettext as _

from campaigns.journal.lines import Line, Topic, wording
from campaigns.rules.facts import Fact
from campaigns.rules.reader import Reader
from campaigns.stage.backdrops.choices import Backdrop


@dataclass(frozen=True, slots=True)
class HandoutShown(Fact):
    """Records that something was shown: to everyone, if there are no `readers`."""

    name: str
    readers: tuple[str, ...] = ()


@wording(HandoutShown, Topic.WORLD)
def _shown(fact: HandoutShown, reader: Reader) -> str:
    text = _("The GM shows “%(name)s”.") % {"name": fact.name}
    if not fact.name:
        text = _("The GM shows something.")
    if fact.readers and reader.is_gm:
        text += " " + _("Only for: %(names)s.") % {"names": ", ".join(fact.readers)}
    return text


@dataclass(frozen=True, slots=True)
class BackdropSet(Fact):
    """With no backdrop, it records that the scene was cleared."""

    backdrop: Backdrop | None


@wording(BackdropSet, Topic.WORLD)
def _backdrop_set(fact: BackdropSet, reader: Reader) -> Line:
    if fact.backdrop is None:
        return Line(_("The scene is cleared."), tone="quiet")
    return Line(_("The scene changes: %(name)s.") % {"name": fact.backdrop.label}, tone="quiet")


@dataclass(frozen=True, slots=True)
class ShowingTakenBack(Fact):
    name: str


@wording(ShowingTakenBack, Topic.WORLD)
def _taken_back(fact: ShowingTakenBack, reader: Reader) -> Line:
    if not (fact.name and reader.is_gm):  # it may have been shown by mistake
        return Line(_("The GM takes back what was shown."), tone="quiet")
    return Line(_("The GM takes back “%(name)s”.") % {"name": fact.name}, tone="quiet")


def is_news(fact: Fact) -> bool:
    return isinstance(fact, HandoutShown) and bool(fact.name)
