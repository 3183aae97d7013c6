"""The one tag that draws a face."""

from functools import lru_cache

from django import template
from django.template import Context
from django.utils.html import format_html
from django.utils.safestring import SafeString

from campaigns.faces.queries import ShownFace, emblem_face, entry_faces, face_of
from campaigns.library.models import LibraryEntry
from campaigns.pictures.forms import ACCEPTED
from campaigns.pictures.sizes import WIDTHS, srcset
from campaigns.templatetags.components import icon

register = template.Library()
register.filter("emblem", emblem_face)

# The side of each size in CSS pixels, as `faces.css` has it.
SIDES = {"small": 24, "medium": 40, "large": 72, "huge": 200}


@register.simple_tag(takes_context=True)
def face(context: Context, one: object, size: str = "medium") -> SafeString:
    """Draws a picture, or else a coat of arms or an emblem: `{% face row "large" %}`.

    It takes a `Sheet`, an `InPlay`, a `SheetValue`, a `Who`, or whatever else `face_of` knows.
    A fragment has no viewer, so it is given the face itself, such as a fighter's `card.face`.
    The sizes are small, medium, large and huge. To draw it at any other, set `--face` on the
    `.face` in a stylesheet and name the nearest size, by which the picture's file is chosen.
    A face is decoration, so the name must stand beside it.
    """
    return drawn(one if isinstance(one, ShownFace) else face_of(one, context["viewer"]), size)


@register.simple_tag(takes_context=True)
def picture_of(context: Context, one: object) -> str:
    """Draws an uploaded picture at its largest, and nothing if there is none."""
    found = face_of(one, context["viewer"])
    return drawn(found, "huge") if found.sort == "picture" else ""


@register.simple_tag
def accepted_pictures() -> str:
    return ACCEPTED


@register.filter
def has_face(row: object) -> bool:
    """Tells whether this is a library entry of a kind that takes a picture."""
    return isinstance(row, LibraryEntry) and row.kind in entry_faces


@lru_cache(maxsize=2048)
def drawn(one: ShownFace, size: str) -> SafeString:
    side, css = SIDES[size], f"face face-{one.sort} face-{size}"
    if one.sort == "icon":
        return format_html('<span class="{}">{}</span>', css, icon(one.source))
    if one.sort != "picture":
        return format_html('<img class="{}" src="{}" alt="">', css, one.source)
    least, *more = [width for width in WIDTHS if width >= side][:3]
    return format_html(
        '<img class="{}" src="{}?w={}" srcset="{}" sizes="{}px" alt="">',
        css,
        one.source,
        least,
        srcset(one.source, (least, *more)),
        side,
    )
