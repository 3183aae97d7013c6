"""Proposals at each stage of their way."""

from campaigns.proposals.actions.inventions import invent
from campaigns.proposals.models import Proposal
from characters.inventions.actions import NEW_TRAIT
from characters.rules.mechanics import ChangeStat, Words
from characters.rules.specs import TraitSpec
from characters.rules.stats import Stat


def dark(points=3):
    fear = (Words("never willingly enters the dark"),)
    return TraitSpec("Shuns the dark", "", fear, (ChangeStat(Stat.STR, points),))


def proposed(table, sheet, wish=None, kind=NEW_TRAIT):
    return table.owner.does(invent, kind, wish or dark(), sheet.key).result


def version(key):
    return Proposal.objects.get(key=key).version
