"""What sheets add to search, to the journal's filter and to the recap of an evening."""

from collections import Counter
from collections.abc import Iterator

from django.db.models import QuerySet
from django.utils.translation import gettext as _

from campaigns.core.viewer import Viewer
from campaigns.journal.queries.recap import RecapFigure
from campaigns.rules.facts import Fact, Who
from campaigns.rules.names import fold
from campaigns.search.queries import Findable
from characters.creation.journal import MakingMoved
from characters.rules.experience import Merited, XpAwarded, XpEarned, XpReleased
from characters.rules.health import LifeChanged
from characters.rules.levels import LevelTaken
from characters.rules.sheet import Life
from characters.sheets.models import Sheet, Status


def _characters(viewer: Viewer) -> QuerySet[Sheet]:
    return viewer.all(Sheet).filter(status__in=[Status.ACTIVE, Status.RETIRED])


def findable_characters(viewer: Viewer) -> Iterator[Findable]:
    for key, name, story in _characters(viewer).values_list("key", "name", "story"):
        yield Findable(name, viewer.url("sheet", key), _("Character"), "person", story)


def characters_named(viewer: Viewer) -> list[Who]:
    named = _characters(viewer).values_list("key", "name")
    return sorted((Who(key, name) for key, name in named), key=lambda who: fold(who.name))


def is_news(fact: Fact) -> bool:
    match fact:
        case LevelTaken() | MakingMoved(to="in_play") | LifeChanged(life=Life.DEAD):
            return True
    return isinstance(fact, XpAwarded) and bool(fact.reason)


def xp_gained(viewer: Viewer, facts: list[Fact]) -> Iterator[RecapFigure]:
    gained: Counter[str] = Counter()
    for fact in facts:
        match fact:
            case XpAwarded() | XpReleased() | XpEarned(held=False) | Merited(granted=True):
                gained[fact.who.key] += fact.amount
    for who in characters_named(viewer):
        if gained[who.key]:
            yield RecapFigure(who.name, _("%(xp)s XP") % {"xp": f"{gained[who.key]:+}"})
