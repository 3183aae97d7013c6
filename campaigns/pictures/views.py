"""Sending a stored picture to someone who may see it."""

from collections.abc import Callable
from contextlib import suppress
from functools import wraps
from pathlib import PurePosixPath
from typing import Any, Concatenate, TypeAlias

from django.conf import settings
from django.core.files.storage import default_storage
from django.db.models.fields.files import FieldFile
from django.http import HttpRequest, HttpResponse, HttpResponseNotModified
from django.views.decorators.http import require_safe

from campaigns.accounts.models import Person
from campaigns.core.languages import active_language
from campaigns.core.viewer import GONE, Viewer, guest_viewer, member_viewer, release_connection
from campaigns.core.views.base import View
from campaigns.core.views.replies import answering, ask_to_sign_in
from campaigns.pictures.sizes import WIDTHS, smaller_copy
from campaigns.pictures.storage import picture_bytes
from campaigns.rules.names import Key
from campaigns.rules.refusals import NotFound

Find: TypeAlias = Callable[Concatenate[Viewer, ...], FieldFile]

_WATCHING = "watching"
_WIDTHS = {str(width): width for width in WIDTHS}


def picture_page(find: Find, *, guests: bool = False, square: bool = False) -> View:
    """Makes a view of `find(viewer, **route)`. Browsers keep the picture, yet ask leave each time.

    `?w=` asks for a smaller copy. With `guests`, the table view is served as a player would be.
    """

    @wraps(find)
    def send(request: HttpRequest, /, campaign: Key, **route: Any) -> HttpResponse:
        viewer = _viewer(request, campaign, guests=guests)
        if viewer is None:
            return ask_to_sign_in(request)
        name = find(viewer, **route).name or ""
        tag = f'"{PurePosixPath(name).stem}"'
        headers = {"ETag": tag, "Cache-Control": "private, no-cache"}
        if name and tag in request.headers.get("If-None-Match", ""):
            return HttpResponseNotModified(headers=headers)
        content = None
        if name and (width := _WIDTHS.get(request.GET.get("w", ""))):
            release_connection()
            if default_storage.exists(name):
                content = smaller_copy(name, width, square=square)
        content = content or picture_bytes(name)
        if content is None:
            raise NotFound(GONE)
        return HttpResponse(content, content_type="image/webp", headers=headers)

    return require_safe(answering(send))


def admit_to_pictures(response: HttpResponse, viewer: Viewer, token: str) -> HttpResponse:
    """Lets the table view fetch pictures, whose addresses it shares with the players."""
    response.set_cookie(
        _WATCHING,
        token,
        path=viewer.url("home"),
        secure=settings.SESSION_COOKIE_SECURE,
        httponly=True,
        samesite="Lax",
    )
    return response


def _viewer(request: HttpRequest, campaign: Key, *, guests: bool) -> Viewer | None:
    language, guest = active_language(), None
    if guests and (token := request.COOKIES.get(_WATCHING, "")).isprintable() and token:
        with suppress(NotFound):
            guest = guest_viewer(token, language)
    if guest and guest.campaign.key != campaign:
        guest = None
    if not isinstance(request.user, Person):
        return guest
    try:
        return member_viewer(request.user, campaign, language)
    except NotFound:
        if guest is None:
            raise
        return guest
