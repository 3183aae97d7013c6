"""A region is a named part of a page that the server renders whole, for one audience."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto
from typing import Any, TypeAlias

from django.template.loader import render_to_string
from django.utils import translation
from django.utils.safestring import SafeString, mark_safe

from campaigns.queries.viewer import Viewer
from campaigns.rules.names import Key
from campaigns.rules.refusals import NotAllowed, NotFound

MAX_REGIONS = 24  # that one page may follow

Query: TypeAlias = Callable[[Viewer, Key], dict[str, Any]]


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


REGIONS: dict[str, Region] = {}


def region(
    name: str, template: str, audience: Audience = Audience.SHARED, *, guests: bool = False
) -> Callable[[Query], Query]:
    """Register a query as a region. Its address is its name, or `name:key`."""

    def register(query: Query) -> Query:
        if name in REGIONS:
            raise TypeError(f"two regions are named {name}")
        REGIONS[name] = Region(template, audience, guests, query)
        return query

    return register


def addresses_in(text: str) -> tuple[str, ...]:
    """The regions that a page asks for, as a list with commas."""
    asked = dict.fromkeys(text.split(",")[:MAX_REGIONS])
    return tuple(
        address
        for address in asked
        if address.partition(":")[0] in REGIONS and address.isprintable() and len(address) < 120
    )


def render_region(viewer: Viewer, address: str) -> SafeString:
    """The same for a page and a push: it has no request, and so no CSRF token."""
    name, _, key = address.partition(":")
    known = REGIONS[name]
    is_guest = viewer.member is None and not viewer.is_gm
    if (is_guest and not known.guests) or (known.audience is Audience.GM and not viewer.is_gm):
        return mark_safe("")
    if known.audience is not Audience.PERSONAL:
        viewer = Viewer(viewer.campaign, None, viewer.is_gm, viewer.language, viewer.loaded)
    rendered = {} if viewer.loaded is None else viewer.loaded
    audience = (address, viewer.member, viewer.is_gm, viewer.language)
    if audience not in rendered:
        rendered[audience] = _render(known, viewer, key)
    html: SafeString = rendered[audience]
    return html


def _render(known: Region, viewer: Viewer, key: Key) -> SafeString:
    with translation.override(viewer.language):
        try:
            context = known.query(viewer, key)
        except (NotFound, NotAllowed):
            return render_to_string("campaigns/gone.html")
        html = render_to_string(known.template, {"viewer": viewer, **context})
    return mark_safe(html.strip())
