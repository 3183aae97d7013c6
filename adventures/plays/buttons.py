"""The buttons within a GM's text. A page holds many, so they skip the template engine."""

import json
import re
from collections.abc import Sequence
from urllib.parse import urlencode

from django.utils.html import format_html
from django.utils.safestring import SafeString

from campaigns.templatetags.components import icon

_BEFORE_A_STOP = re.compile(r"(<button(?:(?!</button>).)*+</button>)(\0*)([.,;:!?)]+)", re.DOTALL)


def opening(sign: str, words: str, url: str, **query: object) -> SafeString:
    """Returns a button that opens a dialog, for those who are ticked on the Table.

    It includes its own class too, since htmx complains of a selector that matches nothing.
    """
    given = {name: value for name, value in query.items() if value is not False and value != ""}
    return format_html(
        '<button type="button" class="play" hx-get="{}" hx-target="#dialog" '
        'hx-include="#ticked, .play">{}{}</button>',
        f"{url}?{urlencode(given, doseq=True)}" if given else url,
        icon(sign),
        words,
    )


def sending(sign: str, words: str, url: str, *, stays: bool, **values: object) -> SafeString:
    """Returns a button that sends a command. If it `stays`, a dialog around it stays open."""
    return format_html(
        '<button type="button" class="play" hx-post="{}" hx-vals="{}"{}>{}{}</button>',
        url,
        json.dumps(values, ensure_ascii=False),
        SafeString(" data-stay" if stays else ""),
        icon(sign),
        words,
    )


def flaw(words: str, cause: str) -> SafeString:
    return format_html(
        '<span class="play-flaw">{} <small>{}{}</small></span>', words, icon("warning"), cause
    )


def with_their_stops(pieces: Sequence[str]) -> list[SafeString]:
    """Ties each button to the stop after it, which a browser would leave alone on the next line."""
    joined = _BEFORE_A_STOP.sub(r'<span class="unbroken">\1\3</span>\2', "\0".join(pieces))
    return [SafeString(piece) for piece in joined.split("\0")] if pieces else []
