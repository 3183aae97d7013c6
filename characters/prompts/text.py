"""Phrases for called rolls, and the dilemmas that come ready."""

from collections.abc import Iterable

from django.utils.translation import gettext as _

from campaigns.rules.cards import Detail
from campaigns.rules.dice import Dice
from campaigns.rules.facts import Who
from campaigns.rules.house_rules import HouseRules
from characters.powers.text.sentences import mechanics_text
from characters.rules.durations import Duration, Span
from characters.rules.mechanics import ChangeStat, Harm
from characters.rules.powers.power import Mechanics, needs_duration
from characters.rules.prompts import Dilemma, Trial
from characters.rules.specs import ConditionSpec
from characters.rules.stakes import Stakes
from characters.rules.stats import Stat
from characters.sheets.text.mechanics import duration_text
from characters.sheets.text.numbers import signed, stat_name


def names_text(whos: Iterable[Who]) -> str:
    return ", ".join(who.name for who in whos)


def trial_text(trial: Trial, rules: HouseRules) -> str:
    """Returns what is rolled, such as “Luck”, “Swimming −2” or “Riding (Dexterity)”."""
    stat = _("Luck") if trial.is_luck else stat_name(trial.stat, rules) if trial.stat else ""
    what = f"{trial.skill} ({stat})" if trial.skill and stat else trial.skill or stat
    return f"{what} {signed(trial.bonus)}" if trial.bonus else what


def option_text(option: ConditionSpec, rules: HouseRules) -> str:
    """Returns what choosing the option costs or gives, which is empty if it has no mechanics."""
    does = mechanics_text(option.mechanics, rules)
    lasts = needs_duration(option.mechanics)
    return f"{does}; {duration_text(option.duration)}" if lasts else does


def stakes_details(stakes: Stakes, rules: HouseRules) -> list[Detail]:
    def comes(mechanics: Mechanics) -> str:
        return option_text(ConditionSpec("", "", mechanics, stakes.duration), rules)

    passing = [_("half the damage") if stakes.halves else "", comes(stakes.passing)]
    lines = {_("Failure"): comes(stakes.failing), _("Success"): "; ".join(filter(None, passing))}
    return [Detail(text, label) for label, text in lines.items() if text]


def ready_dilemmas() -> dict[str, Dilemma]:
    until_rest = Duration(Span.UNTIL_REST)
    return {
        "runner": Dilemma(
            _("You are out of breath, and the chase is closing in"),
            (
                ConditionSpec(_("Stop and fight")),
                ConditionSpec(_("Run on"), mechanics=(Harm(Dice.parse("1")),)),
            ),
        ),
        "watch": Dilemma(
            _("Your eyes are closing, and the watch is yours"),
            (
                ConditionSpec(_("Doze off")),
                ConditionSpec(_("Stay awake"), "", (ChangeStat(Stat.INT, -3),), until_rest),
            ),
        ),
    }
