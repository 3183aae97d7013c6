"""Stats, AC, odds and the terms of sums, as a campaign shows them."""

from dataclasses import dataclass

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext

from campaigns.rules.house_rules import AcDisplay, HouseRules
from characters.rules.armour_class import classic
from characters.rules.effects import UNKNOWN
from characters.rules.stats import Stat
from characters.rules.sums import Cause, Sum, Term

STAT_NAMES = {
    Stat.STR: (gettext_lazy("Strength"), gettext_lazy("STR")),
    Stat.DEX: (gettext_lazy("Dexterity"), gettext_lazy("DEX")),
    Stat.WIS: (gettext_lazy("Wisdom"), gettext_lazy("WIS")),
    Stat.CON: (gettext_lazy("Constitution"), gettext_lazy("CON")),
    Stat.INT: (gettext_lazy("Intelligence"), gettext_lazy("INT")),
}
CAUSES = {
    Cause.BASE: gettext_lazy("base value"),
    Cause.BARE: gettext_lazy("no armour"),
    Cause.LISTED: gettext_lazy("as listed"),
    Cause.SITUATION: gettext_lazy("the situation"),
    Cause.LEAST: gettext_lazy("up to the least allowed"),
}


@dataclass(frozen=True, slots=True)
class ShownTerm:
    amount: str
    label: str


def plain(number: int) -> str:
    return str(number).replace("-", "−")


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "−")


def percent(odds: float) -> str:
    """Rounds odds to a percentage. Only the impossible reads 0%, and only the certain 100%."""
    shown = round(odds * 100)
    return f"{min(99, max(1, shown)) if 0 < odds < 1 else shown}%"


def _own_name(stat: Stat, rules: HouseRules) -> str:
    return rules.stat_names[list(Stat).index(stat)]


def stat_name(stat: Stat, rules: HouseRules) -> str:
    return _own_name(stat, rules) or str(STAT_NAMES[stat][0])


def stat_short(stat: Stat, rules: HouseRules) -> str:
    own = _own_name(stat, rules)
    if not own:
        return str(STAT_NAMES[stat][1])
    return (own if len(own) <= 4 else own[:3]).upper()


def coins_text(coins: int, rules: HouseRules) -> str:
    """Words a sum of coins. The table's own name for its coin is a label, and has no plural."""
    if rules.coin_name:
        return f"{plain(coins)} {rules.coin_name}"
    return ngettext("%(n)s coin", "%(n)s coins", abs(coins)) % {"n": plain(coins)}


def stack_text(name: str, quantity: int) -> str:
    return name if quantity == 1 else f"{name} ×{quantity}"


def ac_text(ac: int, rules: HouseRules) -> str:
    return _by_display(plain(ac), plain(classic(ac)), rules)


def ac_bonus_text(bonus: int, rules: HouseRules) -> str:
    return _by_display(signed(bonus), signed(-bonus), rules)


def _by_display(ascending: str, descending: str, rules: HouseRules) -> str:
    match rules.ac_display:
        case AcDisplay.ASCENDING:
            return ascending
        case AcDisplay.CLASSIC:
            return descending
        case AcDisplay.BOTH:
            return f"{ascending} [{descending}]"


def term_label(term: Term, rules: HouseRules) -> str:
    if term.cause is Cause.STAT:
        return stat_short(Stat(term.name), rules)
    if term.name == UNKNOWN:
        return _(UNKNOWN)
    return term.name or str(CAUSES.get(term.cause, CAUSES[Cause.LISTED]))


def terms_of(
    total: Sum, rules: HouseRules, *, ac: bool = False, bonus: bool = False
) -> list[ShownTerm]:
    """Words each term. The first is a value and the rest change it, unless all are a `bonus`."""

    def amount(term: Term, *, first: bool) -> str:
        if first and not bonus:
            return ac_text(term.amount, rules) if ac else plain(term.amount)
        return ac_bonus_text(term.amount, rules) if ac else signed(term.amount)

    return [
        ShownTerm(amount(term, first=index == 0), term_label(term, rules))
        for index, term in enumerate(total.terms)
    ]


def terms_text(total: Sum, rules: HouseRules, *, ac: bool = False, bonus: bool = False) -> str:
    terms = terms_of(total, rules, ac=ac, bonus=bonus)
    return ", ".join(f"{term.amount} {term.label}" for term in terms) or _("no bonuses")


def deed_text(deed: str, rules: HouseRules) -> str:
    """Returns what earned a merit: a name as it was given, or the name of a stat."""
    return stat_name(Stat(deed), rules) if deed in list(Stat) else deed
