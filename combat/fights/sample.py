"""The sample campaign's last step: wolves on the road, and worse behind the rocks."""

from dataclasses import replace

from django.utils.translation import gettext as _

from campaigns.core.viewer import Viewer
from campaigns.home.sample import Sample
from campaigns.library.kinds import starter_set
from characters.rules.sheet import Origin, Side
from combat.fights.actions.fights import start_fight
from combat.fights.actions.turns import take_turn
from combat.fights.queries.dialogs import require_fight
from combat.kinds import CREATURE
from combat.rules.creatures import Band
from combat.rules.deeds import Deed, Doing
from combat.rules.encounters import Group

WOLVES = 3
# In the order of joining: warrior, thief, mage, healer, the wolves, the wyvern.
INITIATIVE = (11, 19, 6, 4, 16, 8, 3, 1)
OPENING_BLOWS = ((17, 3), (18, 2))  # the thief's, then the first wolf's


def add_fight(sample: Sample) -> None:
    """Starts the sample's fight, and plays it up to the warrior's turn."""
    campaign, made = sample.gm.campaign, sample.made
    wyvern = replace(starter_set(CREATURE, campaign.language)["wyvern"], name=_("Ambush wyvern"))
    start_fight(
        sample.by(sample.gm, INITIATIVE),
        groups=[Group("wolf", WOLVES)],
        bands=[Band(wyvern, hidden=True, origin=Origin("wyvern"))],
        sheets=[made[role] for role in ("warrior", "thief", "mage", "healer")],
    )
    for dice in OPENING_BLOWS:
        campaign.refresh_from_db()
        now = require_fight(Viewer(campaign, sample.gm, True, campaign.language))
        actor = now.battle.scene[now.battle.acting or ""]
        foe = now.battle.standing(Side.FOES)[0].key if actor.side is Side.PARTY else made["warrior"]
        deed = Deed(actor.key, Doing.ATTACK, now.derived(actor.key).attacks[0].key, (foe,))
        take_turn(sample.by(now.rows[actor.key].player or sample.gm, dice), deed)
