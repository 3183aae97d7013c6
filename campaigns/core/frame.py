"""What other apps add to the frame of every page: sections, panels and what waits for you."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any

from django.conf import settings
from django.db.models import TextChoices
from django.utils.safestring import SafeString
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy
from django_stubs_ext import StrOrPromise

from campaigns.core.hooks import Hook
from campaigns.core.viewer import Viewer
from campaigns.live.regions import Audience, region
from campaigns.rules.names import Key


class Area(TextChoices):
    """What a person is doing. The rail has five: a GM prepares where a player has a character."""

    TABLE = "table", _("Table")
    FIGHT = "fight", _("Fight")
    PREPARE = "prepare", pgettext_lazy("place", "Prepare")
    CHARACTER = "character", _("Character")
    LOOK_UP = "look_up", pgettext_lazy("place", "Look up")
    SETTINGS = "settings", _("Settings")


@dataclass(frozen=True, slots=True)
class Section:
    """Lies in one place of a GM's rail and one of a player's, or in none for `None`.

    A place opens on the first of its sections.
    """

    route: str
    label: StrOrPromise
    icon: str
    gm: Area | None = Area.LOOK_UP
    player: Area | None = Area.LOOK_UP
    also: tuple[str, ...] = ()  # routes that belong to it, though their addresses lie elsewhere


@dataclass(frozen=True, slots=True)
class Waiting:
    """Names something for this viewer to do. An urgent one is in other pages' top bar."""

    text: str
    url: str
    icon: str
    count: int = 1
    urgent: bool = False
    unread: tuple[int, ...] = ()  # the entries that it is about, if reading them ends it


sections: Hook[Section] = Hook()

# These run for every member after every action: load through `viewer.once`.
waiting: Hook[Callable[[Viewer], Iterable[Waiting]]] = Hook()

# These are the templates that `{% slot %}` includes, by the name of the slot.
slots: defaultdict[str, Hook[str]] = defaultdict(Hook)


@region("role", "", guests=True, rests_on=[])
def _role(viewer: Viewer, key: Key) -> SafeString:
    """Names the viewer's role and the edition of the styles. A page reloads when either changes."""
    return SafeString(f"{'gm' if viewer.is_gm else 'player'} {settings.STATIC_URL}")


@region("bell", "campaigns/core/waiting.html#bell", Audience.PERSONAL)
def _bell(viewer: Viewer, key: Key) -> dict[str, Any] | SafeString:
    items = _waiting_for(viewer)
    unread = " ".join(str(number) for item in items for number in item.unread)
    context = {"waiting": items, "count": sum(item.count for item in items), "unread": unread}
    return context if items else SafeString()


@region("waiting", "campaigns/core/waiting.html#list", Audience.PERSONAL)
def _list(viewer: Viewer, key: Key) -> dict[str, Any] | SafeString:
    """Leaves talk to the bell, or each line would push the page down as it is being read."""
    items = [item for item in _waiting_for(viewer) if not item.unread]
    return {"waiting": items} if items else SafeString()


def _waiting_for(viewer: Viewer) -> list[Waiting]:
    return sorted((item for ask in waiting for item in ask(viewer)), key=lambda one: not one.urgent)
