"""The sample campaign's merchant."""

from django.utils.translation import gettext as _

from campaigns.home.sample import Sample
from characters.trade.actions import merchants


def add_trade(sample: Sample) -> None:
    gm = sample.gm
    story = _(
        "Her wagon stands at the last crossroads before Ravenford. She swears that every price "
        "is already a ruin to her, and comes down all the same for a good story."
    )
    key = merchants.add_merchant(sample.by(gm), _("Marfa the Pedlar"), story).result
    merchants.stock_things(sample.by(gm), key, ("rope", "torch", "travel-food", "bandages"))
    merchants.stock_things(sample.by(gm), key, ("healing-potion", "antidote", "dagger"), 3)
    merchants.stock_things(sample.by(gm), key, ("amulet-of-dexterity", "chain-mail"), 1)
    merchants.open_merchant(sample.by(gm), key)
    sample.made["merchant"] = key
