"""Changing the house rules: outside fights, from now on, and in everyone's sight."""

from django.utils.translation import gettext_noop

from campaigns.core.act import Act
from campaigns.core.action import action
from campaigns.core.models import Phase
from campaigns.rules.house_rules import HouseRules, Preset
from campaigns.rules.names import Name
from campaigns.rules.refusals import Refusal
from characters.guide.journal import HouseRulesChanged


@action("characters.set_house_rule")
def set_house_rule(act: Act, name: Name, value: object) -> None:
    """Sets only one option, so that a page opened long ago cannot put back the others."""
    act.require_gm()
    _adopt(act, act.house_rules.with_option(name, value))


@action("characters.choose_preset")
def choose_preset(act: Act, preset: Preset) -> None:
    act.require_gm()
    _adopt(act, preset.over(act.house_rules))


def _adopt(act: Act, rules: HouseRules) -> None:
    if act.campaign.phase == Phase.FIGHT:
        raise Refusal(gettext_noop("House rules cannot change during a fight. End it first."))
    if rules != act.house_rules:
        act.journal(HouseRulesChanged(act.house_rules, rules))
        act.change(act.campaign, house_rules=rules)
