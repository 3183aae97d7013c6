"""A sheet's numbers and words for templates, in the table's own terms."""

from collections.abc import Iterable, Sequence

from django import template
from django.template import Context
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString

from campaigns.core.viewer import Viewer
from characters.powers.text.sentences import (
    mechanics_lines,
    mechanics_text,
    remaining_text,
    thing_text,
)
from characters.rules.effects import Effect
from characters.rules.powers.power import Mechanic, is_secret
from characters.rules.powers.uses import charges_left
from characters.rules.specs import ThingSpec
from characters.rules.stats import Stat
from characters.rules.sums import Sum
from characters.sheets.text import mechanics as phrases
from characters.sheets.text import numbers

register = template.Library()

register.filter("signed", numbers.signed)
register.filter("plain", numbers.plain)
register.filter("percent", numbers.percent)
register.filter("chance", phrases.chance_text)
register.filter("time_left", phrases.time_left_text)
register.filter("charges_left", charges_left)
register.filter("lasts", phrases.duration_text)
register.filter("grants", phrases.profession_text)
register.filter("attack_name", phrases.attack_name)
register.filter("damage", phrases.damage_text)


@register.filter
def ac(value: int, viewer: Viewer) -> str:
    return numbers.ac_text(value, viewer.house_rules)


@register.filter
def coins(value: int, viewer: Viewer) -> str:
    return numbers.coins_text(value, viewer.house_rules)


@register.filter
def stat_name(stat: str, viewer: Viewer) -> str:
    return numbers.stat_name(Stat(stat), viewer.house_rules)


@register.filter
def stat_short(stat: str, viewer: Viewer) -> str:
    return numbers.stat_short(Stat(stat), viewer.house_rules)


@register.filter
def mechanics(held: Iterable[Mechanic], viewer: Viewer) -> str:
    return mechanics_text(held, viewer.house_rules, secrets=viewer.is_gm)


@register.filter
def each_line(held: Sequence[Mechanic], viewer: Viewer) -> list[str]:
    return mechanics_lines(held, viewer.house_rules, secrets=viewer.is_gm)


@register.filter
def remaining(effect: Effect, viewer: Viewer) -> str:
    return remaining_text(effect, viewer.house_rules)


@register.filter
def does(spec: ThingSpec, viewer: Viewer) -> str:
    return thing_text(spec, viewer.house_rules, secrets=viewer.is_gm)


@register.filter
def has_secret(spec: ThingSpec) -> bool:
    return any(map(is_secret, spec.mechanics))


@register.simple_tag(takes_context=True)
def terms(context: Context, total: Sum, *, ac: bool = False, bonus: bool = False) -> SafeString:
    """Shows a sum as a column of its terms, with the total under a rule."""
    rules = context["viewer"].house_rules
    shown = numbers.terms_of(total, rules, ac=ac, bonus=bonus)
    rows = format_html_join(
        "", '<li><b class="number">{}</b> {}</li>', ((term.amount, term.label) for term in shown)
    )
    if ac:
        result = numbers.ac_text(total.total, rules)
    else:
        result = numbers.signed(total.total) if bonus else numbers.plain(total.total)
    last = format_html('<li class="total"><b class="number">= {}</b></li>', result)
    return format_html('<ul class="terms">{}{}</ul>', rows, last)
