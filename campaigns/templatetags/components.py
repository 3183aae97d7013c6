"""The tags that every template may use."""

from collections.abc import Hashable, Iterable
from functools import cache
from html import escape
from itertools import groupby
from pathlib import Path
from typing import Any

from django import template
from django.conf import settings
from django.http import HttpRequest
from django.template import Context
from django.templatetags.static import static
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import gettext as _

from campaigns.core.frame import slots
from campaigns.core.prose import fingerprint
from campaigns.core.rail import RailPlace, rail
from campaigns.core.styles import JOINED, shared_stylesheets
from campaigns.core.viewer import Viewer
from campaigns.journal.lines import Line
from campaigns.journal.text import dice_text
from campaigns.live.fragments import fragment
from campaigns.live.regions import render_region
from campaigns.pictures.sizes import srcset
from campaigns.pictures.storage import LONGEST_SIDE
from campaigns.rules.dice import Roll
from campaigns.rules.direction import in_order

FOLDED_FROM = 3  # lines with one gist

register = template.Library()
register.filter("notation", dice_text)


@register.simple_tag(takes_context=True)
def to(context: Context, route: str, *arguments: Hashable) -> str:
    """Returns the address of a route within the viewer's campaign."""
    viewer: Viewer = context["viewer"]
    return viewer.url(route, *arguments)


@register.simple_tag(takes_context=True)
def region(context: Context, name: str, key: str = "", css: str = "") -> SafeString:
    """Renders a live part of the page. Regions do not nest."""
    address = f"{name}:{key}" if key else name
    html = render_region(context["viewer"], address)
    return format_html('<div data-region="{}" class="{}">{}</div>', address, css, html)


@register.simple_tag(takes_context=True, name="fragment")
def fragment_tag(context: Context, template: str, **values: Hashable) -> SafeString:
    """Works like `{% include ... only %}`, but renders once for the same values."""
    return fragment(context["viewer"], template, **values)


@register.simple_tag(takes_context=True)
def slot(context: Context, name: str) -> SafeString:
    """Renders whatever other apps have registered for this place, in the present context."""
    assert context.template
    engine = context.template.engine
    return mark_safe("".join(engine.get_template(part).render(context) for part in slots[name]))


@register.simple_tag
@cache
def icon(name: str) -> SafeString:
    sprite = static("icons.svg")
    return format_html(
        '<svg class="icon" aria-hidden="true"><use href="{}#{}"/></svg>', sprite, name
    )


@register.simple_tag
def sized(url: str, sizes: str) -> SafeString:
    """Returns the attributes by which an `img` asks for a copy that fits its screen.

    The picture may be smaller than the copy asked for, so its stylesheet must give it a size.
    """
    return format_html(
        'src="{0}" srcset="{1}, {0} {2}w" sizes="{3}"', url, srcset(url), str(LONGEST_SIDE), sizes
    )


@register.simple_tag
def dice(roll: Roll) -> SafeString:
    """Draws each face as a die. A dropped one is struck through."""
    die = '<{0} class="die" title="d{1.sides:d}">{1.value:d}</{0}>'
    faces = "".join(die.format("s" if face.dropped else "b", face) for face in roll.faces)
    return SafeString(f'<span class="dice{" typed" if roll.typed else ""}">{faces}</span>')


@register.simple_tag
def lines(told: Iterable[Line]) -> SafeString:
    """Draws journal lines. Every action shows some, so they skip the template engine."""
    runs = groupby(told, lambda line: line.gist and line.gist.words)
    return SafeString("".join(_run(list(run)) for _words, run in runs))


def _run(run: list[Line]) -> str:
    html, gists = "".join(map(_line, run)), [line.gist for line in run if line.gist]
    if len(gists) < FOLDED_FROM:
        return html
    summary = escape(in_order(gists[0].words([gist.name for gist in gists if gist.name])))
    return f'<details class="fold gist"><summary>{summary}</summary>{html}</details>'


def _line(line: Line) -> str:
    parts = [line.marked_up or escape(line.text), *map(dice, line.rolls)]
    if line.secret:
        label = escape(_("Secret:"))
        parts.insert(0, f'{icon("eye-off")}<span class="visually-hidden">{label}</span>')
    terms = f"<small>{escape(line.terms)}</small>" if line.terms else ""
    return f'<p class="line {line.tone}">{" ".join(parts)}{terms}</p>'


@register.simple_tag
def meter(value: int, most: int, kind: str, label: str) -> SafeString:
    """Draws a bar whose `kind` is hp, mana or xp. The label names it to a screen reader."""
    return format_html(
        '<meter class="{}{}" max="{}" value="{}" aria-label="{}"></meter>',
        kind,
        " low" if 3 * value <= most else "",
        max(most, 1),
        max(value, 0),
        label,
    )


@register.filter(is_safe=True)
def squeeze(text: str) -> str:
    return " ".join(text.split())


@register.filter
def words(text: str) -> list[str]:
    return text.split()


@register.inclusion_tag("components/prose.html")
def prose(url: str, text: str, label: str, name: str, placeholder: str = "") -> dict[str, Any]:
    """Draws a text to edit in place. Its view reads `ProseForm`; its action calls `save_prose`."""
    seen = fingerprint(text)
    return {
        "url": url,
        "text": text,
        "seen": seen,
        "label": label,
        "name": name,
        "placeholder": placeholder,
    }


@register.simple_tag(takes_context=True)
def navigation(context: Context) -> list[RailPlace]:
    viewer: Viewer = context["viewer"]
    shelf = context.get("shelf")  # a creature's page belongs to the bestiary, not the library
    return rail(viewer, viewer.url(shelf.home) if shelf and shelf.home else context["request"].path)


@register.simple_tag(takes_context=True)
def stylesheets(context: Context) -> SafeString:
    """Links the shared stylesheets, and the one in `css/pages` that is named for this route."""
    request: HttpRequest | None = context.get("request")
    return _stylesheets(
        request.resolver_match.url_name if request and request.resolver_match else None
    )


@cache
def _stylesheets(route: str | None) -> SafeString:
    root = Path(settings.STATICFILES_DIRS[0])
    apart = [sheet.relative_to(root).as_posix() for sheet in shared_stylesheets(root)]
    own = [f"css/pages/{one.name}" for one in root.glob("css/pages/*.css") if one.stem == route]
    links = ((static(name),) for name in (*(apart if settings.DEBUG else [JOINED]), *own))
    return format_html_join("", '<link rel="stylesheet" href="{}">', links)
