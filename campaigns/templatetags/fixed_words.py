"""Django's `{% translate %}`, which here looks a fixed phrase up once for each language."""

import re

from django import template
from django.template.base import Parser, Token
from django.templatetags.i18n import do_translate
from django.utils.translation import get_language

register = template.Library()

_FIXED = re.compile(r"""translate( (context )?("[^"]*"|'[^']*'))+""")


class _Remembered(template.Node):
    def __init__(self, node: template.Node) -> None:
        self.node = node
        self.said: dict[str | None, str] = {}

    def render(self, context: template.Context) -> str:
        language = get_language()
        if language not in self.said:
            self.said[language] = self.node.render(context)
        return self.said[language]


@register.tag
def translate(parser: Parser, token: Token) -> template.Node:
    node = do_translate(parser, token)
    return _Remembered(node) if _FIXED.fullmatch(token.contents) else node
