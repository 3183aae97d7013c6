"""Sending a stored picture to someone who may see it."""

from collections.abc import Callable
from functools import wraps
from pathlib import PurePosixPath
from typing import Any, Concatenate

from django.db.models.fields.files import FieldFile
from django.http import HttpRequest, HttpResponse, HttpResponseNotModified
from django.views.decorators.http import require_safe

from campaigns.accounts.models import Person
from campaigns.core.languages import active_language
from campaigns.core.viewer import GONE, Viewer, member_viewer
from campaigns.core.views.base import View
from campaigns.core.views.replies import answering, ask_to_sign_in
from campaigns.pictures.storage import picture_bytes
from campaigns.rules.names import Key
from campaigns.rules.refusals import NotFound


def picture_page(find: Callable[Concatenate[Viewer, ...], FieldFile]) -> View:
    """A view from `find(viewer, **route)`. Browsers keep the picture, yet ask leave each time."""

    @wraps(find)
    def send(request: HttpRequest, /, campaign: Key, **route: Any) -> HttpResponse:
        if not isinstance(request.user, Person):
            return ask_to_sign_in(request)
        name = find(member_viewer(request.user, campaign, active_language()), **route).name or ""
        tag = f'"{PurePosixPath(name).stem}"'
        headers = {"ETag": tag, "Cache-Control": "private, no-cache"}
        if name and tag in request.headers.get("If-None-Match", ""):
            return HttpResponseNotModified(headers=headers)
        content = picture_bytes(name)
        if content is None:
            raise NotFound(GONE)
        return HttpResponse(content, content_type="image/webp", headers=headers)

    return require_safe(answering(send))
