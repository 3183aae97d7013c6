"""A character from another campaign. Until the GM approves, it is only a proposal."""

from dataclasses import replace
from typing import TypeVar

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from campaigns.core.act import Act
from campaigns.core.action import action
from campaigns.core.viewer import Viewer
from campaigns.library.kinds import KINDS
from campaigns.library.models import LibraryEntry
from campaigns.pictures.storage import keep_picture
from campaigns.proposals.actions.proposals import submit
from campaigns.proposals.kinds import ProposalKind, allow_proposals
from campaigns.proposals.models import Proposal
from campaigns.quotas.queries import require_storage
from campaigns.rules.arguments import Prechecked
from campaigns.rules.cards import Card
from campaigns.rules.names import Key, new_key
from characters.kinds import PROFESSION, RACE, SKILL, THING, TRAIT
from characters.rules.derive import trimmed
from characters.rules.export import ExportedCharacter
from characters.rules.sheet import Profession, Race, SheetValue, Skill, Thing, Trait
from characters.sheets.actions.names import distinct_name
from characters.sheets.models import Status
from characters.sheets.scenes import add_sheet, origin_of
from combat.companions.actions import add_companion
from exchange.character_files.companions import COMPANIONS, COMPANIONS_CODEC, companion_details
from exchange.character_files.file import CHARACTER_CODEC, portrait_of
from exchange.character_files.journal import Arrived
from exchange.character_files.spells import MAGIC, MAGIC_CODEC, import_magic, magic_details
from exchange.character_files.text import character_details
from exchange.envelope import reading

H = TypeVar("H", Race, Trait, Profession, Skill, Thing)


class CharacterImport(ProposalKind[ExportedCharacter]):
    name = "arrival"
    codec = CHARACTER_CODEC
    label = gettext_lazy("Character from another campaign")
    icon = "door"

    def title(self, wish: ExportedCharacter) -> str:
        return wish.name

    def card(self, viewer: Viewer, wish: ExportedCharacter) -> Card:
        details = list(character_details(wish, viewer.house_rules))
        if stored := wish.luggage.get(MAGIC):
            details += magic_details(viewer, MAGIC_CODEC.load(stored))
        if stored := wish.luggage.get(COMPANIONS):
            details += companion_details(COMPANIONS_CODEC.load(stored), viewer.house_rules)
        level = _("Level %(level)s") % {"level": wish.level}
        tags = (*(spec.name for spec in (wish.race, wish.profession) if spec), level)
        return Card(wish.name, wish.story, tuple(details), tags)

    def check(self, act: Act, proposal: Proposal, wish: ExportedCharacter) -> None:
        require_storage(act.campaign)
        with reading("character"):
            self.card(act.viewer, wish)

    def revise_url(self, viewer: Viewer, proposal: Proposal) -> str:
        return f"{viewer.url('import_character')}?proposal={proposal.key}"

    def apply(self, act: Act, proposal: Proposal, wish: ExportedCharacter) -> None:
        named = replace(wish, name=distinct_name(act, wish.name))
        value = trimmed(linked(act, named.sheet(new_key())), act.house_rules)
        portrait = portrait_of(wish)
        row = add_sheet(
            act,
            value,
            status=Status.ACTIVE,
            player=None if proposal.author.is_gm else proposal.author,
            story=wish.story,
            notes=wish.notes,
            portrait=keep_picture(act.campaign, portrait) if portrait else "",
        )
        act.journal(Arrived(row.who))
        if stored := wish.luggage.get(MAGIC):
            import_magic(act, row, MAGIC_CODEC.load(stored))
        if stored := wish.luggage.get(COMPANIONS):
            for one in COMPANIONS_CODEC.load(stored):
                add_companion(act, row, trimmed(one.sheet(), act.house_rules))


CHARACTER_IMPORT = allow_proposals(CharacterImport())


@action("characters.bring_character")
def bring_character(act: Act, exported: Prechecked[ExportedCharacter]) -> Key:
    return submit(act, CHARACTER_IMPORT, exported).key


def linked(act: Act, sheet: SheetValue) -> SheetValue:
    """Links each part of the sheet to this library's entry, if one has the very same spec."""
    kinds = [kind.name for kind in (RACE, TRAIT, PROFESSION, SKILL, THING)]
    rows = act.rows(LibraryEntry, kind__in=kinds, hidden=False)
    entries = (KINDS[row.kind].read(row) for row in rows)
    origins = {entry.spec: origin_of(entry) for entry in entries}

    def link(held: H) -> H:
        return replace(held, origin=origins.get(held.spec))

    build = sheet.build
    return sheet.rebuilt(
        race=build.race and link(build.race),
        profession=build.profession and link(build.profession),
        traits=tuple(map(link, build.traits)),
        skills=tuple(map(link, build.skills)),
        things=tuple(map(link, build.things)),
    )
