"""A fight put together from the bestiary, for a GM who asks for one."""

from functools import partial
from random import Random

from django.utils.translation import gettext_noop

from campaigns.core.viewer import Viewer, release_connection
from campaigns.library.queries.entries import listed
from campaigns.rules.facts import Who
from campaigns.rules.refusals import Refusal
from characters.rules.powers.tags import tag_key
from characters.rules.sheet import Side
from combat.forecasts.processes import within
from combat.kinds import CREATURE
from combat.rules.creatures import stamp
from combat.rules.forecast import Lineup
from combat.rules.matchmaking import Difficulty, MadeFight, casts_for, make_fight
from magic.spells.queries.spellbooks import castable

SECONDS = 6.0


def match_for(viewer: Viewer, party: Lineup, wanted: Difficulty, tag: str) -> MadeFight:
    """Returns another fight at each call."""
    if not any(sheet.standing for sheet in party.side(Side.PARTY)):
        raise Refusal(gettext_noop("Tick at least one character who is standing."))
    bestiary = {
        one.key: one.spec
        for one in listed(viewer, CREATURE)
        if (one.spec.attacks or one.spec.spells) and (not tag or tag_key(tag) in one.spec.tags)
    }
    if not bestiary:
        raise Refusal(gettext_noop("The bestiary has no such creature that can fight."))
    casts = casts_for(party, bestiary, wanted, Random())
    creatures = {
        key: (bestiary[key], castable(viewer, stamp(bestiary[key], Who(key, ""))))
        for cast in casts
        for key in cast
    }
    release_connection()
    return within(SECONDS, partial(make_fight, party, casts, creatures, wanted))
