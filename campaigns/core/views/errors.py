"""Error pages in the product's look and language."""

from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.utils.translation import gettext as _

from campaigns.core.views.replies import is_htmx, refuse


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    sentence = _("That request could not be read. It may be too large.")
    return _bare_error(request, sentence, 400)


def forbidden(request: HttpRequest, exception: Exception) -> HttpResponse:
    return refuse(request, [("", _("You may not do that here."))], 403)


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    return refuse(request, [("", _("There is no such page."))], 404)


def server_error(request: HttpRequest) -> HttpResponse:
    sentence = _("Something broke on the server. The host can find the cause in its log.")
    return _bare_error(request, sentence, 500)


def disk_full(request: HttpRequest) -> HttpResponse:
    sentence = _(
        "The server's disk is full, so this was not done. "
        "Ask the host to free some space, then try again."
    )
    return _bare_error(request, sentence, 507)


def csrf_failure(request: HttpRequest, reason: str = "") -> HttpResponse:
    sentence = _("This did not come from a page of this site, or the page is too old. Reload it.")
    return refuse(request, [("", sentence)], 403)


def _bare_error(request: HttpRequest, sentence: str, status: int) -> HttpResponse:
    """Answers with a page that needs neither request nor database, as either may be broken."""
    if is_htmx(request):
        return refuse(request, [("", sentence)], status)
    context = {"messages": [("", sentence)], "status": status}
    return HttpResponse(render_to_string("campaigns/core/error.html", context), status=status)
