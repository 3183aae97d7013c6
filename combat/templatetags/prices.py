"""Tells a template whether the thing at hand is of a kind that gets a fair price."""

from typing import Any

from django import template

from combat.prices.queries.advice import PRICED

register = template.Library()


@register.filter
def priced_kind(form: Any) -> str:
    """Returns the name of the kind that a form edits, or "" if that kind gets no price."""
    return next((name for name, kind in PRICED.items() if kind.codec.of is form.of), "")


@register.filter
def is_priced(kind: str) -> bool:
    return kind in PRICED
