"""The health endpoint, and the page that is shown while the database is away."""

import logging
import sys
from collections.abc import Callable
from http import HTTPStatus

import psycopg
from django.core.signals import got_request_exception
from django.db import Error, connection
from django.dispatch import receiver
from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.utils import translation
from django.utils.cache import add_never_cache_headers

from config.errors import first_line

HEALTH_PATH = "/health/"
RETRY_SECONDS = 5
_OUTAGE = "hearthside.outage"

Respond = Callable[[HttpRequest], HttpResponse]


def health_endpoint(respond: Respond) -> Respond:
    """The first middleware: a monitor needs no session, no HTTPS and no known host name."""

    def middleware(request: HttpRequest) -> HttpResponse:
        if request.path not in (HEALTH_PATH, HEALTH_PATH.rstrip("/")):
            return respond(request)
        try:
            with connection.cursor() as cursor:
                cursor.execute("SELECT 1")
            text, status = "ok\n", HTTPStatus.OK
        except Error:
            text, status = "the database does not answer\n", HTTPStatus.SERVICE_UNAVAILABLE
        response = HttpResponse(text, content_type="text/plain", status=status)
        add_never_cache_headers(response)
        return response

    return middleware


def outage_page(respond: Respond) -> Respond:
    def middleware(request: HttpRequest) -> HttpResponse:
        response = respond(request)
        return unavailable(request) if _OUTAGE in request.META else response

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


@receiver(got_request_exception)
def _note_outage(request: HttpRequest | None, **_: object) -> None:
    """Django turns a failure into a reply at once, so no outer middleware could catch it."""
    if request and is_outage(sys.exception()):
        request.META[_OUTAGE] = True


def is_outage(error: BaseException | None) -> bool:
    """A connection that is lost or refused, as against a statement that failed."""
    while error:
        if isinstance(error, psycopg.OperationalError):
            return error.sqlstate is None or error.sqlstate.startswith(("08", "57P"))
        error = error.__cause__ or error.__context__
    return False


class BriefOutages(logging.Filter):
    """One line for each request that an outage fails, in place of a traceback."""

    def filter(self, record: logging.LogRecord) -> bool:
        if record.exc_info and (error := record.exc_info[1]) and is_outage(error):
            record.msg, record.args = "The database does not answer: %s", (first_line(error),)
            record.exc_info = None
        return True
