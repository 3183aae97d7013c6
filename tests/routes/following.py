"""The regions that a campaign's pages follow, and what a server just started would draw in them."""

import gc
from functools import cache

from campaigns.live.regions import REGIONS, render_region
from campaigns.proposals.models import Proposal
from campaigns.stage.models import Handout
from campaigns.world.models import Page
from characters.creation.queries.steps import STEPS
from characters.sheets.models import Sheet, Status
from characters.trade.models import Merchant
from tests.tables import APPS


def keys_of(model):
    return lambda campaign: model.objects.filter(campaign=campaign).values_list("key", flat=True)


def characters(campaign):
    return keys_of(Sheet)(campaign).exclude(status=Status.CREATURE)


def being_made(campaign):
    return characters(campaign).exclude(status__in=[Status.ACTIVE, Status.RETIRED])


# The keys with which pages ask for each region. A case names any others in `Visit.regions`.
KEYS = {
    name: keys
    for names, keys in {
        "sheet sheet_stats sheet_skills sheet_attacks sheet_things sheet_traits": characters,
        "sheet_story sheet_portrait sheet_history levels give proposals_for": characters,
        "spells spellbook research printed-spells": characters,
        "offers": lambda campaign: ["", *characters(campaign)],
        "making_summary making_tools": being_made,
        "making_step": lambda one: [f"{step}:{key}" for key in being_made(one) for step in STEPS],
        "proposal proposal_comparison proposal_thread proposal_news": keys_of(Proposal),
        "page page_editor page_outline table_flaws": keys_of(Page),
        "arranging": lambda campaign: keys_of(Page)(campaign).filter(kind="adventure"),
        "handout": keys_of(Handout),
        "stock": keys_of(Merchant),
        "prompts": lambda campaign: ["", "due"],
        "bestiary": lambda campaign: ["", "tag=beast&sort=-worth"],
        "shelf": lambda campaign: ["trait", "book"],
        "library_entry": lambda campaign: ["trait.magpie", "book.marsh-notebook"],
        "analogues": lambda campaign: ["spark"],
        "school-spells": lambda campaign: ["illusion"],
        "book-spells": lambda campaign: ["marsh-notebook"],
    }.items()
    for name in names.split()
}

# These hold nothing of any campaign, and are slow to fill again.
_KEPT = {
    "campaigns.library.kinds.starter_set",
    "campaigns.library.editions.present_edition",
    "campaigns.library.actions.entries._starter_columns",
    "combat.forecasts.processes._pool",
    "combat.prices.queries.parties._starter_foes",
}


def every_address(campaign):
    keyed = (f"{name}:{key}" for name, keys in KEYS.items() for key in keys(campaign))
    return [*(name for name in REGIONS if name not in KEYS), *keyed]


def drawn_afresh(viewer, addresses):
    for one in _caches():
        one.cache_clear()
    return {address: render_region(viewer, address) for address in addresses}


@cache
def _caches():
    """Finds every `functools` cache of the apps, wherever it is held, so that none is forgotten."""
    gc.unfreeze()  # the server freezes what it has imported, which hides it from this search
    found = {
        one: f"{one.__module__}.{one.__name__}"
        for one in gc.get_objects()
        if type(one) is type(_caches) and one.__module__.partition(".")[0] in APPS
    }
    gc.freeze()
    assert {"campaigns.live.fragments._rendered", *_KEPT} <= set(found.values())
    return [one for one, name in found.items() if name not in _KEPT]
