"""What other apps add to the frame of every page: sections, panels and what waits for you."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any

from django.utils.safestring import SafeString
from django_stubs_ext import StrOrPromise

from campaigns.core.hooks import Hook
from campaigns.core.viewer import Viewer
from campaigns.live.regions import Audience, region
from campaigns.rules.names import Key


@dataclass(frozen=True, slots=True)
class Section:
    """Appears in the navigation. On a phone the first four are tabs, and the rest a menu."""

    route: str
    label: StrOrPromise
    icon: str
    gm_only: bool = False
    players_only: bool = False


@dataclass(frozen=True, slots=True)
class Waiting:
    """Names something for this viewer to do. An urgent one is in other pages' top bar."""

    text: str
    url: str
    icon: str
    count: int = 1
    urgent: bool = False


sections: Hook[Section] = Hook()

# These run for every member after every action: load through `viewer.once`.
waiting: Hook[Callable[[Viewer], Iterable[Waiting]]] = Hook()

# These are the templates that `{% slot %}` includes, by the name of the slot.
slots: defaultdict[str, Hook[str]] = defaultdict(Hook)


@region("role", "")
def _role(viewer: Viewer, key: Key) -> SafeString:
    """Returns the viewer's role. A page reloads when that is not the one it was drawn with."""
    return SafeString("gm" if viewer.is_gm else "player")


@region("bell", "campaigns/core/waiting.html#bell", Audience.PERSONAL)
@region("waiting", "campaigns/core/waiting.html#list", Audience.PERSONAL)
def _waiting(viewer: Viewer, key: Key) -> dict[str, Any] | SafeString:
    items = [item for ask in waiting for item in ask(viewer)]
    if not items:
        return SafeString()
    items.sort(key=lambda item: not item.urgent)
    return {"waiting": items, "count": sum(item.count for item in items)}
