"""Races, traits and professions that the library has revised since a character took them."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, TypeAlias

from django.utils.translation import gettext as _

from campaigns.core.frame import Waiting
from campaigns.core.models import Campaign
from campaigns.core.viewer import Viewer
from campaigns.library.kinds import Kind, Listed
from campaigns.library.models import LibraryEntry
from campaigns.live.cache import usually_empty
from characters.kinds import PROFESSION, RACE, TRAIT
from characters.rules.sheet import Build, Profession, Race, Trait
from characters.sheets.queries.sheets import InPlay, is_owner, party

Held: TypeAlias = Race | Trait | Profession


@dataclass(frozen=True, slots=True)
class Revision:
    """A newer version. It `is_news` until answered, and may be taken later even if declined."""

    kind: Kind[Any]
    held: Held
    entry: Listed[Any]
    is_news: bool


def revisions_for(viewer: Viewer, sheet: InPlay) -> list[Revision]:
    revised, found = {(row.kind, row.key): row for row in viewer.once(_revised)}, []
    for kind, held in _held(sheet.value.build):
        if held.origin and (row := revised.get((kind.name, held.origin.key))):
            entry = viewer.once(_read, kind, row)
            is_news = entry.revision > held.origin.revision
            if entry.spec != held.spec:
                found.append(Revision(kind, held, entry, is_news))
    return found


def unanswered_revisions(viewer: Viewer) -> Iterator[Waiting]:
    for sheet in party(viewer) if viewer.once(_revised) else ():
        if is_owner(viewer.member, sheet.row) and not sheet.row.dead:
            for revision in revisions_for(viewer, sheet):
                if revision.is_news:
                    details = {"name": sheet.row.name, "entry": revision.held.spec.name}
                    text = _("%(name)s: “%(entry)s” has a new version") % details
                    url = viewer.url("sheet", sheet.row.key)
                    yield Waiting(text, f"{url}#traits", revision.kind.icon)


def _read(campaign: Campaign, kind: Kind[Any], row: LibraryEntry) -> Listed[Any]:
    """Reads an entry for `viewer.once`, since each sheet that holds it asks after every action."""
    return kind.read(row)


def _held(build: Build) -> Iterator[tuple[Kind[Any], Held]]:
    if build.race:
        yield RACE, build.race
    if build.profession:
        yield PROFESSION, build.profession
    yield from ((TRAIT, trait) for trait in build.traits)


@usually_empty(LibraryEntry)
def _revised(campaign: Campaign) -> list[LibraryEntry]:
    kinds = [RACE.name, TRAIT.name, PROFESSION.name]
    return list(
        LibraryEntry.objects.filter(
            campaign=campaign, kind__in=kinds, revision__gt=1, hidden=False, archived=False
        )
    )
