"""A region is a named part of a page that the server renders whole, for one audience."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from functools import cache
from typing import Any, TypeAlias, TypeVar

from django.conf import settings
from django.db.models import Model
from django.template.loader import get_template, render_to_string
from django.utils import translation
from django.utils.safestring import SafeString, mark_safe

from campaigns.core.viewer import Viewer
from campaigns.live.grounds import SETTING, Ground, Grounds, grounds_of
from campaigns.rules.names import Key
from campaigns.rules.refusals import NotAllowed, NotFound

MAX_REGIONS = 24  # that one page may follow

# It returns the template's context, or the whole markup where that needs no rendering.
Query: TypeAlias = Callable[[Viewer, Key], dict[str, Any] | SafeString]
DrawnFor: TypeAlias = tuple[str, int | None, bool, str]
Q = TypeVar("Q", bound=Query)


class Audience(Enum):
    SHARED = auto()  # one rendering for the GMs and one for all others; it knows no member
    GM = auto()
    PERSONAL = auto()


@dataclass(frozen=True, slots=True)
class Region:
    template: str
    audience: Audience
    guests: bool
    query: Query
    grounds: Grounds | None  # None if it may rest on anything
    urgent: bool


REGIONS: dict[str, Region] = {}

_template = get_template if settings.DEBUG else cache(get_template)


def region(
    name: str,
    template: str,
    audience: Audience = Audience.SHARED,
    *,
    guests: bool = False,
    rests_on: Sequence[type[Model] | Ground] | None = None,
    urgent: bool = False,
) -> Callable[[Q], Q]:
    """Registers a query as a region. Its address is its name, or `name:key`.

    With `rests_on`, a push draws it anew only if those or the `SETTING` have been written.
    A page with an `urgent` region is served before the campaign's other pages.
    """
    grounds = None if rests_on is None else (*SETTING, *grounds_of(rests_on))

    def register(query: Q) -> Q:
        if name in REGIONS:
            raise TypeError(f"two regions are named {name}")
        REGIONS[name] = Region(template, audience, guests, query, grounds, urgent)
        return query

    return register


def addresses_in(text: str) -> tuple[str, ...]:
    """The regions that a page asks for, as a list with commas."""
    asked = dict.fromkeys(text.split(",")[:MAX_REGIONS])
    return tuple(filter(may_be_followed, asked))


def may_be_followed(address: str) -> bool:
    return address.partition(":")[0] in REGIONS and address.isprintable() and len(address) < 120


def region_at(address: str) -> Region:
    return REGIONS[address.partition(":")[0]]


def audience_of(viewer: Viewer, address: str) -> DrawnFor:
    """Names a rendering by all of the viewer that it may depend on."""
    is_personal = region_at(address).audience is Audience.PERSONAL
    seat = (viewer.member.pk if is_personal else 0) if viewer.member else None
    return address, seat, viewer.is_gm, viewer.language


def render_region(viewer: Viewer, address: str) -> SafeString:
    """The same for a page and a push: it has no request, and so no CSRF token."""
    with translation.override(viewer.language):
        return render_in_active_language(viewer, address)


def render_in_active_language(viewer: Viewer, address: str) -> SafeString:
    """For a caller with many regions, who has switched to the viewer's language once."""
    name, _, key = address.partition(":")
    known = REGIONS[name]
    is_guest = viewer.member is None and not viewer.is_gm
    if (is_guest and not known.guests) or (known.audience is Audience.GM and not viewer.is_gm):
        return mark_safe("")
    member = viewer.member if known.audience is Audience.PERSONAL else None
    rendered = {} if viewer.loaded is None else viewer.loaded
    audience = (address, member and member.pk, viewer.is_gm, viewer.language)
    if audience not in rendered:
        if member is not viewer.member:
            viewer = Viewer(viewer.campaign, None, viewer.is_gm, viewer.language, viewer.loaded)
        rendered[audience] = _render(known, viewer, key)
    html: SafeString = rendered[audience]
    return html


def _render(known: Region, viewer: Viewer, key: Key) -> SafeString:
    try:
        context = known.query(viewer, key)
    except (NotFound, NotAllowed):
        return render_to_string("campaigns/core/gone.html")
    if isinstance(context, SafeString):
        return context
    return mark_safe(_template(known.template).render({"viewer": viewer, **context}).strip())
