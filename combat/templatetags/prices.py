"""Tells a template whether the thing at hand is of a kind that gets a fair price."""

from typing import Any

from django import template

from characters.rules.powers.power import without_secrets
from combat.prices.queries.advice import PRICED
from combat.rules.prices import blind_spots
from combat.rules.prices.bearing import Invention

register = template.Library()


@register.filter
def priced_kind(form: Any) -> str:
    """Returns the name of the kind that a form edits, or "" if that kind gets no price."""
    return next((name for name, kind in PRICED.items() if kind.codec.of is form.of), "")


@register.filter
def is_priced(kind: str) -> bool:
    return kind in PRICED


@register.filter
def acts_in_fights(invention: Invention) -> bool:
    return blind_spots.acts_in_fights(without_secrets(invention))
