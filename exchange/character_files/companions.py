"""The companions that a character takes to another campaign, with their wounds and things."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Annotated, TypeAlias

from django.utils.translation import gettext as _
from pydantic import Field

from campaigns.core.viewer import Viewer
from campaigns.rules.cards import Detail
from campaigns.rules.house_rules import HouseRules
from campaigns.rules.names import Key, new_key
from campaigns.rules.stored import Codec
from characters.powers.text.sentences import mechanics_text
from characters.rules.emblems import emblem_of
from characters.rules.export import ExportedCharacter
from characters.rules.sheet import Listing, SheetValue
from characters.sheets.queries.sheets import companions
from combat.companions.actions import MAX_COMPANIONS
from exchange.character_files.text import character_details, vitals_text


@dataclass(frozen=True, slots=True)
class ExportedCompanion:
    """Its listing has no spells, since those are keys of the old campaign's library."""

    own: ExportedCharacter
    listing: Listing

    def sheet(self) -> SheetValue:
        listing = replace(self.listing, origin=None, spells=())
        return self.own.sheet(new_key()).rebuilt(listing=listing)


Retinue: TypeAlias = Annotated[tuple[ExportedCompanion, ...], Field(max_length=MAX_COMPANIONS)]

COMPANIONS = "companions"  # its key in the `luggage` of a character's file
COMPANIONS_CODEC: Codec[Retinue] = Codec(Retinue)


def export_companions(viewer: Viewer, owner: Key) -> Retinue:
    return tuple(
        ExportedCompanion(
            ExportedCharacter.of(one.value),
            replace(listing, origin=None, spells=(), emblem=emblem_of(one.row.name, listing)),
        )
        for one in companions(viewer, owner)
        if one.row.kept and (listing := one.value.build.listing)
    )


def companion_details(retinue: Retinue, rules: HouseRules) -> Iterator[Detail]:
    for one in retinue:
        attacks = (
            f"{attack.name} {attack.bonus:+} ({attack.damage})" for attack in one.listing.attacks
        )
        does = [
            vitals_text(one.sheet(), rules),
            *attacks,
            mechanics_text(one.listing.mechanics, rules),
        ]
        held = (line.label or line.text for line in list(character_details(one.own, rules))[2:])
        label = _("%(name)s (companion)") % {"name": one.own.name}
        yield Detail("; ".join(filter(None, does)), label, ", ".join(held))
