"""The pages of the world as a viewer may read them. The GM's part leaves here only for the GM."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import Any

from django.db.models import Q
from django.utils.safestring import SafeString
from django.utils.translation import gettext_lazy as _

from campaigns.core.hooks import Hook
from campaigns.core.long_lists import Window
from campaigns.core.markup import Pen, Resolve, linked_names, to_html, to_html_with, to_plain
from campaigns.core.models import Campaign
from campaigns.core.viewer import EVERYTHING, Viewer, visibility
from campaigns.library.models import LibraryEntry
from campaigns.live.cache import resting_on, usually_empty
from campaigns.live.grounds import CLOCK, Ground
from campaigns.live.regions import Audience, region
from campaigns.members.queries.members import members_of
from campaigns.rules.facts import Fact
from campaigns.rules.matching import Wanted
from campaigns.rules.names import Key, fold
from campaigns.search.queries import Findable, link_finder
from campaigns.stage.backdrops.painting import backdrops_at
from campaigns.world.journal import PageRevealed, QuestChanged
from campaigns.world.models import INNER_KINDS, Illustration, Page, PageKind, QuestOutcome

WORLD_STEP = 60
SHELVES = {
    PageKind.ADVENTURE: _("Adventures"),
    PageKind.QUEST: _("Quests"),
    PageKind.PLACE: _("Places"),
    PageKind.PERSON: _("People of the world"),
    PageKind.LEGEND: _("Legends"),
    PageKind.SCENE: _("Scenes"),
    PageKind.TABLE: _("Random tables"),
}

# Makes what writes the buttons into a GM's text, from its page and whether it is a secret part.
pens: Hook[Callable[[Viewer, Page | None, bool], Pen]] = Hook()

_plain = lru_cache(maxsize=2048)(to_plain)
_linked = lru_cache(maxsize=2048)(linked_names)


@dataclass(frozen=True, slots=True)
class PageCard:
    page: Page
    opening: str
    cover: Key


@visibility(Page)
def _visible_pages(viewer: Viewer) -> Q:
    if viewer.is_gm:
        return EVERYTHING
    mine = Q(readers__contains=[viewer.member.key]) if viewer.member else Q()
    return Q(public=True) | mine


@visibility(Illustration)
def _visible_illustrations(viewer: Viewer) -> Q:
    return EVERYTHING if viewer.is_gm else Q(secret=False, page__in=viewer.all(Page))


def pages(viewer: Viewer, *, outermost: bool = False) -> list[Page]:
    """Returns the visible pages by name, with the finished quests last.

    With `outermost`, a hidden page within an adventure is left to that adventure's outline.
    """
    found = viewer.all(Page)
    if outermost:
        found = found.exclude(adventure__isnull=False, public=False, readers=[])
    seen = set(found.values_list("pk", flat=True))
    return [page for page in viewer.once(_pages, viewer.is_gm) if page.pk in seen]


@resting_on(Page)
def _pages(campaign: Campaign, with_secrets: bool) -> list[Page]:
    found = Page.objects.filter(campaign=campaign).defer(*([] if with_secrets else ["secret"]))
    return sorted(found, key=lambda page: (page.outcome != QuestOutcome.OPEN, fold(page.name)))


def link_resolver(viewer: Viewer, scope: int | None = None) -> Resolve:
    """Resolves links for a viewer. A hidden target gives plain words, just as a missing one.

    `scope` is that of the page which holds the links.
    """
    finder = cache(lambda: link_finder(viewer, scope))

    def resolve(name: str) -> str | None:
        target = finder()(name)
        return target.url if target else None

    return resolve


def playable_html(viewer: Viewer, text: str, page: Page | None, *, secret: bool) -> SafeString:
    """Returns the text with buttons for a GM, and with words and links for anyone else."""
    if viewer.is_gm:
        (pen,) = pens
        return to_html_with(text, pen(viewer, page, secret))
    return to_html(text, link_resolver(viewer, page.scope if page else None))


def page_titles(viewer: Viewer) -> list[Page]:
    """Returns every page without its texts, for a GM."""
    viewer.require_gm()
    return viewer.once(_titles)


@resting_on(Page)
def _titles(campaign: Campaign) -> list[Page]:
    return list(Page.objects.filter(campaign=campaign).defer("text", "secret").order_by("pk"))


def findable_pages(viewer: Viewer) -> Iterator[Findable]:
    findables = viewer.once(_findable, viewer.is_gm)
    return (findables[page.pk] for page in pages(viewer))


@resting_on(Page)
def _findable(campaign: Campaign, is_gm: bool) -> dict[int, Findable]:
    viewer = Viewer(campaign, None, is_gm, campaign.language)
    return {
        page.pk: Findable(
            page.name,
            viewer.url("page", page.key),
            PageKind(page.kind).label,
            page.icon,
            " ".join(map(_plain, _texts(viewer, page))),
            secret=is_gm and not page.public,
            former_names=tuple(page.former_names),
            adventure=page.adventure_id,
        )
        for page in _pages(campaign, is_gm)
    }


def is_news(fact: Fact) -> bool:
    return isinstance(fact, PageRevealed | QuestChanged)


@region(
    "world", "campaigns/world/index.html#shelves", Audience.PERSONAL, rests_on=[Page, Illustration]
)
def _world(viewer: Viewer, key: Key) -> dict[str, Any]:
    covers = dict(viewer.all(Illustration).order_by("-pk").values_list("page", "key"))
    order = {kind.value: place for place, kind in enumerate(SHELVES)}
    found = sorted(pages(viewer, outermost=True), key=lambda page: order.get(page.kind, 0))
    window = Window.at(key)
    cut = window.cut(found, lambda page: f"{page.name} {_plain(page.text)}", WORLD_STEP)
    cards = [
        PageCard(page, Wanted().excerpt(_plain(page.text)), covers.get(page.pk, ""))
        for page in cut.rows
    ]
    shelves = {
        label: [card for card in cards if card.page.kind == kind] for kind, label in SHELVES.items()
    }
    filled = [(label, shelf) for label, shelf in shelves.items() if shelf]
    return {"shelves": filled, "cut": cut, "searched": bool(window.wanted)}


_LINKED = (
    Page,
    LibraryEntry,
    Ground("campaigns.showing"),
    Ground("campaigns.handout"),
    Ground("characters.merchant"),
    Ground("characters.sheet", frozenset({"name", "status", "secrecy"})),
)


@region(
    "page",
    "campaigns/world/page.html#page",
    Audience.PERSONAL,
    rests_on=[Illustration, CLOCK, *_LINKED],
)
def _page(viewer: Viewer, key: Key) -> dict[str, Any]:
    page = viewer.get(Page, key)
    members = viewer.once(members_of) if viewer.is_gm else []
    pictures = list(viewer.all(Illustration).filter(page=page).order_by("pk"))
    return {
        "page": page,
        "text": playable_html(viewer, page.text, page, secret=False),
        "secret": viewer.is_gm and playable_html(viewer, page.secret, page, secret=True),
        "readers": [member.name for member in members if member.key in page.readers],
        "pictures": [picture for picture in pictures if not picture.secret],
        "secret_pictures": [picture for picture in pictures if picture.secret],
        "mentions": _mentions(viewer, page),
    }


@region(
    "page_editor",
    "campaigns/world/edit.html#editor",
    Audience.GM,
    rests_on=[Page, Illustration, CLOCK],
)
def _page_editor(viewer: Viewer, key: Key) -> dict[str, Any]:
    page = viewer.get(Page, key)
    pictures = viewer.all(Illustration).filter(page=page).order_by("pk")
    backdrops = backdrops_at(viewer.campaign.clock)
    kinds = [] if page.is_adventure else INNER_KINDS
    return {"page": page, "pictures": pictures, "kinds": kinds, "backdrops": backdrops}


@region("quests", "campaigns/world/quests.html#list", Audience.PERSONAL, rests_on=[Page])
def _quests(viewer: Viewer, key: Key) -> dict[str, Any]:
    me = viewer.member_key
    known = viewer.once(_open_quests)
    return {"quests": [one for one in known if viewer.is_gm or one.public or me in one.readers]}


@usually_empty(Page)
def _open_quests(campaign: Campaign) -> list[Page]:
    """Returns the open quests that the GM has revealed to anyone."""
    quests = Page.objects.filter(campaign=campaign, kind=PageKind.QUEST, outcome=QuestOutcome.OPEN)
    return list(quests.exclude(public=False, readers=[]).defer("text", "secret").order_by("pk"))


def _texts(viewer: Viewer, page: Page) -> tuple[str, ...]:
    return (page.text, page.secret) if viewer.is_gm else (page.text,)


def _mentions(viewer: Viewer, page: Page) -> list[Page]:
    names = {fold(name) for name in (page.name, *page.former_names)}
    return [
        other
        for other in pages(viewer)
        if any(fold(name) in names for text in _texts(viewer, other) for name in _linked(text))
        and other != page
    ]
