"""Adventures, their outlines and their scenes. All of it is for the GM alone."""

from collections import Counter
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from django.utils.safestring import SafeString

from adventures.bundles.starter import starter_name
from adventures.plays.names import Names
from campaigns.core.markup import linked_names
from campaigns.core.models import Campaign
from campaigns.core.viewer import Viewer
from campaigns.live.cache import usually_empty
from campaigns.live.regions import Audience, region
from campaigns.rules.names import Key, fold
from campaigns.world.models import Illustration, Page, PageKind
from campaigns.world.outline import in_order
from campaigns.world.queries import page_titles, playable_html

PARTS = "adventures/scenes/parts.html"

_linked = lru_cache(maxsize=256)(linked_names)


@dataclass(frozen=True, slots=True)
class AdventureCard:
    page: Page
    scenes: int
    visited: int
    here: Page | None


def outline(viewer: Viewer, key: Key) -> dict[str, Any]:
    """Returns the outline of the adventure that this page is, or is part of."""
    viewer.require_gm()
    page = viewer.get(Page, key)
    adventure = page.adventure or viewer.get(Page, key, kind=PageKind.ADVENTURE)
    return {"adventure": adventure, "rows": in_order(page_titles(viewer), adventure.pk)}


def notes(viewer: Viewer, page: Page) -> dict[str, Any]:
    """Returns all that the GM runs a page from."""
    return ways_on(viewer, page) | {
        "text": playable_html(viewer, page.text, page, secret=False),
        "secret": playable_html(viewer, page.secret, page, secret=True),
        "pictures": list(viewer.all(Illustration).filter(page=page).order_by("pk")),
    }


def ways_on(viewer: Viewer, page: Page) -> dict[str, Any]:
    """A page's exits are the scenes that it links to. With none, the outline leads on."""
    names = Names(viewer, page)
    linked = (names.page_named(name) for text in (page.text, page.secret) for name in _linked(text))
    exits = [one for one in dict.fromkeys(linked) if one and one.is_scene and one != page]
    following = None if exits else _following(page_titles(viewer), page)
    return {"page": page, "exits": exits, "following": following}


def _following(titles: list[Page], page: Page) -> Page | None:
    """Returns the next scene in the outline, or an adventure's first."""
    passed = page.is_adventure
    for one, _ in in_order(titles, page.scope) if page.scope else ():
        if passed and one.is_scene:
            return one
        passed = passed or one.pk == page.pk
    return None


@usually_empty(Page, "current")
def _current(campaign: Campaign) -> list[Page]:
    return list(Page.objects.filter(campaign=campaign, current=True))


@region("scene_notes", f"{PARTS}#on_table", Audience.GM)
def _scene_notes(viewer: Viewer, key: Key) -> dict[str, Any] | SafeString:
    for page in viewer.once(_current):
        return notes(viewer, page)
    return SafeString()


@region("scene_at_hand", f"{PARTS}#at_hand", Audience.GM, rests_on=[Page])
def _scene_at_hand(viewer: Viewer, key: Key) -> dict[str, Any] | SafeString:
    """Offers the notes on the fight's page, where drawing them at every turn would be too slow."""
    for page in viewer.once(_current):
        return {"page": page}
    return SafeString()


@region("adventures", "adventures/scenes/index.html#list", Audience.GM, rests_on=[Page])
def _adventures(viewer: Viewer, key: Key) -> dict[str, Any]:
    titles = page_titles(viewer)
    scenes = Counter(one.adventure_id for one in titles if one.is_scene)
    visited = Counter(one.adventure_id for one in titles if one.is_scene and one.visited)
    here = {one.adventure_id: one for one in titles if one.current}
    cards = [
        AdventureCard(one, scenes[one.pk], visited[one.pk], here.get(one.pk))
        for one in titles
        if one.kind == PageKind.ADVENTURE
    ]
    cards.sort(key=lambda card: (not card.here, fold(card.page.name)))
    starter = starter_name(viewer.campaign.language)
    taken = any(starter in (card.page.name, *card.page.former_names) for card in cards)
    return {"cards": cards, "starter": "" if taken else starter}


@region("page_outline", f"{PARTS}#on_page", Audience.GM)
def _page_outline(viewer: Viewer, key: Key) -> dict[str, Any] | SafeString:
    """Lists what lies inside a page of an adventure, and the ways on from it."""
    page = viewer.get(Page, key)
    if page.scope is None:
        return SafeString()
    return ways_on(viewer, page) | {"rows": in_order(page_titles(viewer), page.pk)}


@region("arranging", "adventures/scenes/arrange.html#list", Audience.GM, rests_on=[Page])
def _arranging(viewer: Viewer, key: Key) -> dict[str, Any]:
    return outline(viewer, key)
