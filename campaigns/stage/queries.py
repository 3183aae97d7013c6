"""The scene and the handouts, as a viewer may see them. Sources and notes are the GM's alone."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from django.db.models import Q, Subquery
from django.db.models.functions import Coalesce
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from campaigns.core.markup import to_html, to_plain
from campaigns.core.models import Campaign
from campaigns.core.viewer import EVERYTHING, GONE, Viewer, visibility
from campaigns.faces.queries import ShownFace
from campaigns.live.cache import resting_on
from campaigns.live.grounds import CLOCK
from campaigns.live.regions import Audience, region
from campaigns.members.queries.members import members_of
from campaigns.rules.names import Key
from campaigns.rules.refusals import NotFound
from campaigns.search.queries import Findable
from campaigns.stage.backdrops.choices import light_at
from campaigns.stage.backdrops.painting import backdrop_url
from campaigns.stage.faces import named_face
from campaigns.stage.models import Handout, Showing
from campaigns.stage.sources import Source, as_read, find_source
from campaigns.world.models import Page
from campaigns.world.passages import passages
from campaigns.world.queries import playable_html

PARTS = "campaigns/stage/parts.html"
MOST_ASIDES = 3  # private showings beneath the scene; older ones are among the handouts

_html = lru_cache(maxsize=256)(to_html)
_plain = lru_cache(maxsize=2048)(to_plain)


@dataclass(frozen=True, slots=True)
class Shown:
    """Holds what a screen draws of one showing."""

    key: Key
    handout: Key  # empty for a backdrop alone
    name: str
    text: str  # Markdown
    has_picture: bool
    face: ShownFace | None
    backdrop: str  # its address
    is_private: bool
    readers: tuple[str, ...]  # their names, for the GM

    @property
    def html(self) -> SafeString:
        return _html(self.text)

    @property
    def plain(self) -> str:
        return _plain(self.text)

    @property
    def label(self) -> str:
        """Returns what to call it, even if it has no name."""
        return self.name or (_("Picture") if self.has_picture else _("A note"))


@visibility(Showing)
def _visible_showings(viewer: Viewer) -> Q:
    return EVERYTHING if viewer.is_gm else Q(readers=[]) | Q(readers__contains=[viewer.member_key])


@visibility(Handout)
def _visible_handouts(viewer: Viewer) -> Q:
    return EVERYTHING if viewer.is_gm else Q(pk__in=viewer.all(Showing).values("handout"))


@resting_on(Showing, Handout)
def _since_the_scene(campaign: Campaign) -> list[Showing]:
    """Returns the latest showing to everyone, and the private ones that have followed it."""
    showings = Showing.objects.filter(campaign=campaign)
    scene = showings.filter(readers=[]).order_by("-pk").values("pk")[:1]
    current = showings.filter(pk__gte=Coalesce(Subquery(scene), 0))
    return list(current.select_related("handout").order_by("pk"))


def _current(viewer: Viewer) -> list[Showing]:
    return [
        one
        for one in viewer.once(_since_the_scene)
        if not one.is_empty and (one.is_public or viewer.is_gm or viewer.member_key in one.readers)
    ]


def current_scene(viewer: Viewer) -> Showing | None:
    return next((one for one in _current(viewer) if one.is_public), None)


def _shown(viewer: Viewer, *showings: Showing) -> Shown:
    """Draws the last of these showings of one thing, as shown to the audience of them all."""
    last, is_private = showings[-1], not any(one.is_public for one in showings)
    handout = last.handout or Handout(key="")
    members = viewer.once(members_of) if viewer.is_gm and is_private else []
    readers = {key for one in showings for key in one.readers}
    return Shown(
        last.key,
        handout.key,
        last.title,
        handout.text,
        bool(handout.picture),
        named_face(handout.face),
        last.backdrop and backdrop_url(last.backdrop, light_at(viewer.campaign.clock)),
        is_private,
        tuple(member.name for member in members if member.key in readers),
    )


def handouts(viewer: Viewer, **narrowed: object) -> list[Shown]:
    """Returns each handout that the viewer has been shown, the latest first."""
    showings = viewer.all(Showing).filter(handout__isnull=False, **narrowed)
    grouped: dict[int | None, list[Showing]] = {}
    for one in showings.select_related("handout").order_by("-pk"):
        grouped.setdefault(one.handout_id, []).insert(0, one)
    return [_shown(viewer, *group) for group in grouped.values()]


def handout(viewer: Viewer, key: Key) -> Shown:
    for found in handouts(viewer, handout__key=key):
        return found
    raise NotFound(GONE)


def findable_handouts(viewer: Viewer) -> Iterator[Findable]:
    for one in handouts(viewer):
        url, secret = viewer.url("handout", one.handout), viewer.is_gm and one.is_private
        yield Findable(one.label, url, _("Handout"), "picture", one.plain, secret)


def _source_of(viewer: Viewer, handout: Handout | None) -> Source | None:
    """Returns the source as it is now, for a GM, unless it has been deleted."""
    if viewer.is_gm and handout and handout.source:
        kind, _slash, key = handout.source.partition("/")
        with suppress(NotFound):
            return find_source(viewer, kind, key)
    return None


@region("scene", f"{PARTS}#scene", Audience.PERSONAL)
def _scene(viewer: Viewer, key: Key) -> dict[str, Any] | SafeString:
    current, scene = _current(viewer), current_scene(viewer)
    if not current and not viewer.is_gm:
        return SafeString()
    private = [one for one in reversed(current) if not one.is_public][:MOST_ASIDES]
    source = _source_of(viewer, scene.handout if scene else None)
    return {
        "scene": scene and _shown(viewer, scene),
        "asides": [_shown(viewer, one) for one in private],
        "source": source,
        "notes": source and _notes(viewer, source),
    }


def _notes(viewer: Viewer, source: Source) -> str:
    """The notes of the scene where the party is have a card of their own."""
    if not source.notes or (source.page and source.page.current):
        return ""
    return playable_html(viewer, source.notes, source.page, secret=True)


def passages_of(viewer: Viewer, page: Page) -> list[dict[str, Any]]:
    """Returns each passage of the GM's part just as players would get it."""
    viewer.require_gm()
    shown = set(viewer.all(Handout).values_list("source", flat=True))
    keyed = {f"{page.key}-{mark}": as_read(text) for mark, text in passages(page.secret).items()}
    return [
        {"key": key, "html": _html(text), "shown": f"passage/{key}" in shown}
        for key, text in keyed.items()
        if text
    ]


@region("backdrop", f"{PARTS}#behind", guests=True, rests_on=[Showing, Handout, CLOCK])
def _backdrop(viewer: Viewer, key: Key) -> dict[str, Any] | SafeString:
    scene = current_scene(viewer)
    return {"scene": _shown(viewer, scene)} if scene else SafeString()


@region("showpiece", f"{PARTS}#piece", guests=True, rests_on=[Showing, Handout, CLOCK])
def _showpiece(viewer: Viewer, key: Key) -> dict[str, Any] | SafeString:
    scene = current_scene(viewer)
    return {"scene": _shown(viewer, scene)} if scene and scene.handout else SafeString()


@region("shown", f"{PARTS}#news", Audience.PERSONAL, rests_on=[Showing, Handout, CLOCK])
def _news(viewer: Viewer, key: Key) -> dict[str, Any] | SafeString:
    """Names the last handout that this player was shown. Their device knows if it is news."""
    current = [] if viewer.is_gm else [one for one in _current(viewer) if one.handout]
    return {"shown": _shown(viewer, current[-1])} if current else SafeString()


@region(
    "handouts",
    "campaigns/stage/handouts.html#list",
    Audience.PERSONAL,
    rests_on=[Showing, Handout, CLOCK],
)
def _handouts(viewer: Viewer, key: Key) -> dict[str, Any]:
    return {"handouts": handouts(viewer)}


@region("handout", "campaigns/stage/handout.html#whole", Audience.PERSONAL)
def _handout(viewer: Viewer, key: Key) -> dict[str, Any]:
    return {"shown": handout(viewer, key), "source": _source_of(viewer, viewer.get(Handout, key))}
