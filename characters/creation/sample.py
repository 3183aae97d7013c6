"""The four characters of the sample campaign."""

from dataclasses import dataclass

from django.utils.translation import gettext as _

from campaigns.home.sample import Sample
from campaigns.library.kinds import starter_set
from campaigns.members.models.members import Member
from campaigns.proposals.actions import proposals
from campaigns.proposals.models import Proposal
from characters.creation.actions import sign_off, steps
from characters.kinds import PROFESSION


@dataclass(frozen=True, slots=True)
class _Recipe:
    name: str
    race: str
    profession: str
    traits: tuple[str, ...]
    faces: str  # four dice for each stat


def add_party(sample: Sample) -> None:
    recipes = (
        _Recipe(_("Bronislav"), "dwarf", "warrior", ("hot-temper",), "6552 4431 5332 6541 4321"),
        _Recipe(_("Mira"), "halfling", "thief", ("magpie",), "4332 6651 5541 4432 5422"),
        _Recipe(_("Eldarin"), "elf", "mage", (), "3332 5441 5433 4432 6652"),
        _Recipe(_("Yasna"), "human", "healer", ("speaks-with-birds",), "4441 5332 6642 5532 6541"),
    )
    for player, recipe in zip(sample.players, recipes, strict=True):
        sample.made[recipe.profession] = _make(sample, player, recipe)


def _make(sample: Sample, player: Member, recipe: _Recipe) -> str:
    profession = starter_set(PROFESSION, sample.gm.campaign.language)[recipe.profession]
    key = steps.start_character(sample.by(player), recipe.name).result
    faces = [int(face) for face in recipe.faces.replace(" ", "")]
    steps.roll_stats(sample.by(player, faces), key)
    steps.choose_race(sample.by(player), key, recipe.race)
    steps.choose_traits(sample.by(player), key, recipe.traits)
    steps.choose_profession(sample.by(player), key, recipe.profession)
    steps.choose_specialty(sample.by(player), key, profession.skills[0].name)
    steps.pack_things(sample.by(player), key, profession.kit)
    sign_off.finish_character(sample.by(player), key)
    asked = Proposal.objects.get(campaign=sample.gm.campaign, subject=key)
    proposals.approve(sample.by(sample.gm), asked.key, asked.version)
    return key
