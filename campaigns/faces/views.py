"""An entry's picture, and sending faces: a picture to those who may see it, and arms to anyone."""

from django.db.models.fields.files import FieldFile
from django.http import HttpRequest, HttpResponse
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe

from campaigns.core.act import Intent
from campaigns.core.forms.base import cleaned
from campaigns.core.viewer import GONE, Viewer
from campaigns.core.views.base import command
from campaigns.faces import actions
from campaigns.faces.forms import LikenessForm
from campaigns.faces.heraldry import blazon_of
from campaigns.faces.queries import picture_finders
from campaigns.faces.shields import draw
from campaigns.journal.models import Entry
from campaigns.pictures.views import picture_page
from campaigns.rules.names import Key
from campaigns.rules.refusals import NotFound

WEEK = 7 * 24 * 60 * 60


def _picture(viewer: Viewer, key: Key) -> FieldFile:
    for find in picture_finders:
        if file := find(viewer, f"/{key}.webp"):
            return file
    raise NotFound(GONE)


face = picture_page(_picture, guests=True, square=True)


@command
def set_entry_picture(
    request: HttpRequest, viewer: Viewer, by: Intent, kind: str, key: Key
) -> Entry:
    viewer.require_gm()  # before the slow work of reading the picture
    typed = cleaned(LikenessForm(request.POST, request.FILES))
    return actions.set_entry_picture(by, kind, key, **typed)


@command
def remove_entry_picture(
    request: HttpRequest, viewer: Viewer, by: Intent, kind: str, key: Key
) -> Entry:
    return actions.set_entry_picture(by, kind, key, None)


@require_safe
@cache_control(public=True, max_age=WEEK)
def arms(request: HttpRequest, seed: int) -> HttpResponse:
    """Any number draws a shield, so the address tells nothing of any campaign."""
    return HttpResponse(draw(blazon_of(seed)), content_type="image/svg+xml")
