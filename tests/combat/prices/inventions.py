"""Inventions to price, and a typical party to try them on without a database."""

from types import SimpleNamespace

from campaigns.rules.house_rules import HouseRules
from characters.rules.mechanics import ChangeNumber, ChangeStat, Number
from characters.rules.powers.moments import When, Whom
from characters.rules.powers.power import Power
from characters.rules.powers.results import Cannot
from characters.rules.powers.terms import Lasts
from characters.rules.specs import TraitSpec
from characters.rules.stats import Stat
from combat.prices.queries.parties import setting_for, typical_four
from combat.rules.prices.bearing import bearing, leaning_on_mainstays
from combat.rules.prices.figures import Scales
from combat.rules.prices.trials import trial_of
from tests.characters.rules.figures import d

RULES = HouseRules()
ANY_TABLE = SimpleNamespace(house_rules=RULES, campaign=SimpleNamespace(language="en"))

PLUS_TWO = ChangeNumber(Number.DAMAGE, 2)
STUN = Power(When.HIT, (Cannot(),), whom=Whom.OTHER, timing=(Lasts(dice=d("3")),))
STUNNING = TraitSpec("Stunning blow", mechanics=(STUN,), price=(ChangeStat(Stat.WIS, -2),))


def gift(*mechanics):
    return TraitSpec("Gift", mechanics=mechanics)


def each_stat(by):
    return gift(*(ChangeStat(stat, by) for stat in (Stat.STR, Stat.DEX, Stat.CON)))


def setting():
    return setting_for(ANY_TABLE)


def four(level=2, **options):
    return leaning_on_mainstays(typical_four(ANY_TABLE, level, **options))


def worth(invention, batches=4, party=None, within=None):
    party = party or four()
    scales = Scales(trial_of(within or setting(), party), lambda: True)
    return scales.figure(bearing(party, invention, RULES), batches)
