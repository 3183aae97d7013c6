"""Refuses JSON that is nested too deeply or has too many parts, before a parser builds them."""

import re

from campaigns.rules.refusals import Refusal, gettext_noop
from exchange.lists.limits import MAX_CONTAINERS, MAX_NESTING

_STRING_OR_BRACKET = re.compile(r'"(?:[^"\\]++|\\.?)*+"?|([\[{])|([\]}])', re.DOTALL)


def check(text: str) -> None:
    depth = containers = 0
    for found in _STRING_OR_BRACKET.finditer(text):
        depth += bool(found[1]) - bool(found[2])
        containers += bool(found[1])
        if depth < 0:
            return  # the parser stops here at the latest
        if depth > MAX_NESTING:
            raise Refusal(
                gettext_noop("The JSON is nested more than %(most)s levels deep."), most=MAX_NESTING
            )
        if containers > MAX_CONTAINERS:
            raise Refusal(
                gettext_noop(
                    "The JSON has more than %(most)s lists and objects. "
                    "Split it and import each part."
                ),
                most=MAX_CONTAINERS,
            )
