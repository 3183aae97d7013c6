"""The card of a trap."""

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, pgettext

from adventures.rules.traps import Caught, TrapSpec
from campaigns.core.viewer import Viewer
from campaigns.rules.cards import Card, Detail
from characters.inventions.text.cards import features_of
from characters.prompts.text import stakes_details, trial_text

CAUGHT = {
    Caught.ONE: gettext_lazy("Whoever sets it off"),
    Caught.EVERYONE: gettext_lazy("Everyone who is near"),
    Caught.RANDOM: gettext_lazy("Some, at random"),
}


def trap_card(spec: TrapSpec, viewer: Viewer) -> Card:
    rules, caught = viewer.house_rules, str(CAUGHT[spec.catches])
    check = trial_text(spec.check, rules) if spec.check else _("No check")
    details = (
        Detail(f"{caught}: {spec.at_random}" if spec.catches is Caught.RANDOM else caught),
        Detail(check, pgettext("play", "Check") if spec.check else ""),
        *stakes_details(spec.stakes, rules),
    )
    return Card(spec.name, spec.description, details, features=features_of(spec.stakes.failing))
