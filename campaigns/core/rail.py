"""The rail of a page: five places, each with the sections that this viewer finds there."""

from dataclasses import dataclass

from campaigns.core.frame import Area, Section, sections
from campaigns.core.viewer import Viewer

ICONS = {
    Area.TABLE: "hearth",
    Area.FIGHT: "sword",
    Area.PREPARE: "map",
    Area.CHARACTER: "person",
    Area.LOOK_UP: "book",
    Area.SETTINGS: "gear",
}


@dataclass(frozen=True, slots=True)
class SectionLink:
    section: Section
    url: str
    current: bool


@dataclass(frozen=True, slots=True)
class RailPlace:
    place: Area
    links: list[SectionLink]

    @property
    def icon(self) -> str:
        return ICONS[self.place]

    @property
    def current(self) -> bool:
        return any(link.current for link in self.links)


def rail(viewer: Viewer, path: str) -> list[RailPlace]:
    """Returns the viewer's places, and marks the section within which `path` lies."""
    placed = [(one.gm if viewer.is_gm else one.player, one) for one in sections]
    found = [(place, one, viewer.url(one.route)) for place, one in placed if place]
    # Every address begins with the Table's, so a page of no other section belongs to the Table.
    roots = {viewer.url(route): one for _, one, _ in found for route in (one.route, *one.also)}
    current = roots.get(max(filter(path.startswith, roots), key=len, default=""))
    links = {
        place: [SectionLink(one, url, one is current) for at, one, url in found if at is place]
        for place in Area
    }
    return [RailPlace(place, within) for place, within in links.items() if within]
