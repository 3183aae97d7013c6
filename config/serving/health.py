"""The health endpoint, and what is shown while the database is away or the disk is full."""

import sys
import time
from collections.abc import Callable
from http import HTTPStatus

from django.core.signals import got_request_exception
from django.db import Error, connection
from django.dispatch import receiver
from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.utils import translation
from django.utils.cache import add_never_cache_headers

from campaigns.core.disk import has_disk_space, is_disk_full
from campaigns.core.viewer import release_connection
from campaigns.core.views.errors import disk_full
from config.serving.logs import is_outage

HEALTH_PATH = "/health/"
RETRY_SECONDS = 5
# How long a failed write counts against a disk that cannot be measured, such as another machine's.
FULL_DISK_SECONDS = 300
_ANSWER = "hearthside.answer"
_unseen_disk_is_full_until = 0.0

Respond = Callable[[HttpRequest], HttpResponse]


def health_endpoint(respond: Respond) -> Respond:
    """The first middleware: a monitor needs no session, no HTTPS and no known host name."""

    def middleware(request: HttpRequest) -> HttpResponse:
        if request.path not in (HEALTH_PATH, HEALTH_PATH.rstrip("/")):
            return respond(request)
        trouble = _trouble()
        status = HTTPStatus.SERVICE_UNAVAILABLE if trouble else HTTPStatus.OK
        response = HttpResponse(f"{trouble or 'ok'}\n", content_type="text/plain", status=status)
        add_never_cache_headers(response)
        return response

    return middleware


def _trouble() -> str | None:
    """The disk comes first, since it may be why the database has stopped."""
    if not has_disk_space() or time.monotonic() < _unseen_disk_is_full_until:
        return "the disk is full"
    try:
        with connection.cursor() as cursor:
            cursor.execute("SELECT 1")
    except Error:
        return "the database does not answer"
    return None


def outage_page(respond: Respond) -> Respond:
    def middleware(request: HttpRequest) -> HttpResponse:
        response = respond(request)
        release_connection()  # Django would hold it until a slow phone had read the whole answer
        answer: Respond | None = request.META.get(_ANSWER)
        return answer(request) if answer else response

    return middleware


def unavailable(request: HttpRequest) -> HttpResponse:
    # The person's own choice of language is in the database, so the browser's has to do.
    with translation.override(translation.get_language_from_request(request)):
        page = render_to_string("config/outage.html", {"reloads": request.method == "GET"})
    response = HttpResponse(page, status=HTTPStatus.SERVICE_UNAVAILABLE)
    response["Retry-After"] = RETRY_SECONDS
    if request.method == "GET":
        response["Refresh"] = RETRY_SECONDS
    add_never_cache_headers(response)
    return response


def out_of_space(request: HttpRequest) -> HttpResponse:
    global _unseen_disk_is_full_until
    if has_disk_space():
        _unseen_disk_is_full_until = time.monotonic() + FULL_DISK_SECONDS
    return disk_full(request)


@receiver(got_request_exception)
def _note_outage(request: HttpRequest | None, **_: object) -> None:
    """Django turns a failure into a reply at once, so no outer middleware could catch it."""
    error = sys.exception()
    if request and is_disk_full(error):
        request.META[_ANSWER] = out_of_space
    elif request and is_outage(error):
        # PostgreSQL stops when it cannot write its log.
        request.META[_ANSWER] = unavailable if has_disk_space() else disk_full
