"""The tags that every template may use."""

from collections.abc import Hashable
from functools import cache
from pathlib import Path
from typing import Any

from django import template
from django.conf import settings
from django.template import Context
from django.templatetags.static import static
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString, mark_safe

from campaigns.actions.prose import fingerprint
from campaigns.live.fragments import fragment
from campaigns.live.regions import render_region
from campaigns.queries.frame import Section, sections_for, slots
from campaigns.queries.viewer import Viewer
from campaigns.rules.dice import Roll

register = template.Library()


@register.simple_tag(takes_context=True)
def to(context: Context, route: str, *arguments: Hashable) -> str:
    """The address of a route within the viewer's campaign."""
    viewer: Viewer = context["viewer"]
    return viewer.url(route, *arguments)


@register.simple_tag(takes_context=True)
def region(context: Context, name: str, key: str = "", css: str = "") -> SafeString:
    """A live part of the page. Regions do not nest."""
    address = f"{name}:{key}" if key else name
    html = render_region(context["viewer"], address)
    return format_html('<div data-region="{}" class="{}">{}</div>', address, css, html)


@register.simple_tag(takes_context=True, name="fragment")
def fragment_tag(context: Context, template: str, **values: Hashable) -> SafeString:
    """As `{% include ... only %}`, rendered once for the same values."""
    return fragment(context["viewer"], template, **values)


@register.simple_tag(takes_context=True)
def slot(context: Context, name: str) -> SafeString:
    """Whatever other apps have registered for this place, with the present context."""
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
def dice(roll: Roll) -> SafeString:
    """Each face as a die. A dropped one is struck through."""
    faces = ((("s" if face.dropped else "b"), face.sides, face.value) for face in roll.faces)
    return format_html(
        '<span class="dice{}">{}</span>',
        " typed" if roll.typed else "",
        format_html_join("", '<{0} class="die" title="d{1}">{2}</{0}>', faces),
    )


@register.simple_tag
def meter(value: int, most: int, kind: str, label: str) -> SafeString:
    """`kind` is hp, mana or xp. The label names it to a screen reader."""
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
    """A text edited in place. Its view reads `ProseForm`, and its action calls `save_prose`."""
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
def navigation(context: Context) -> list[tuple[Section, str, bool]]:
    """Each section with its address, and whether the page lies within it."""
    viewer: Viewer = context["viewer"]
    path = context["request"].path
    found = [(section, viewer.url(section.route)) for section in sections_for(viewer)]
    current = max((url for _, url in found if path.startswith(url)), key=len, default="")
    at_home = path == viewer.url("home")
    return [
        (section, url, url == current and (section.route != "home" or at_home))
        for section, url in found
    ]


@register.simple_tag
@cache
def stylesheets() -> SafeString:
    """Every file of `static/css`. The first names the layers, which decide what wins."""
    folder = Path(settings.STATICFILES_DIRS[0]) / "css"
    names = sorted(
        (sheet.name for sheet in folder.glob("*.css")), key=lambda n: (n != "base.css", n)
    )
    links = ((static(f"css/{name}"),) for name in names)
    return format_html_join("", '<link rel="stylesheet" href="{}">', links)
