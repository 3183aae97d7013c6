"""The sample campaign's proposal, which waits in the GM's inbox."""

from django.utils.translation import gettext as _

from campaigns.home.sample import Sample
from campaigns.proposals.actions.inventions import invent
from characters.inventions.actions import NEW_TRAIT
from characters.rules.mechanics import Ability, Chance, ChangeStat, GrantSkill
from characters.rules.specs import TraitSpec
from characters.rules.stats import Stat


def add_proposal(sample: Sample) -> None:
    trait = TraitSpec(
        _("Circus knife thrower"),
        _("Six summers with a travelling circus. Cannot refuse a dare in front of a crowd."),
        (GrantSkill(_("Knife throwing"), 12), Ability(_("Draw a crowd"), Chance(2, 6))),
        price=(ChangeStat(Stat.STR, -3),),
    )
    note = _("All that practice left no time for heavy lifting. Is three points fair?")
    invent(sample.by(sample.players[1]), NEW_TRAIT, trait, sample.made["thief"], note)
