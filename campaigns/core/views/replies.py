"""How the server answers a command. `static/js/commands.js` is the other half."""

from collections.abc import Callable
from functools import wraps
from typing import Any, Concatenate, Literal, ParamSpec
from urllib.parse import urlencode

from django.http import HttpRequest, HttpResponse, HttpResponseBase, HttpResponseRedirect
from django.shortcuts import render
from django.urls import reverse
from django.utils.translation import gettext
from django_htmx.http import HttpResponseClientRedirect

from campaigns.accounts.forms import SignInForm
from campaigns.core.forms.base import Invalid, worded
from campaigns.core.prose import Clash
from campaigns.core.viewer import Viewer, seats
from campaigns.core.views.rate_limit import TooFast
from campaigns.rules.dice import DiceNeeded
from campaigns.rules.refusals import NotAllowed, NotFound, Refusal, Stale, Unconfirmed

P = ParamSpec("P")
FACE = "face"  # the field that carries each typed die


def is_htmx(request: HttpRequest) -> bool:
    return request.headers.get("HX-Request") == "true"


def reply(
    request: HttpRequest,
    kind: Literal["done", "refused", "prompt"],
    context: dict[str, Any],
    *,
    template: str = "",
    status: int = 200,
) -> HttpResponse:
    response = render(
        request, template or f"campaigns/core/replies.html#{kind}", context, status=status
    )
    response["Hearthside-Reply"] = kind
    response["HX-Reswap"] = "none"
    return response


def go_to(request: HttpRequest, url: str) -> HttpResponse:
    return HttpResponseClientRedirect(url) if is_htmx(request) else HttpResponseRedirect(url)


def refuse(
    request: HttpRequest, messages: list[tuple[str, str]], status: int, clash: Clash | None = None
) -> HttpResponse:
    """Answers with a refusal. Each message comes with the name of its field, or with none."""
    context = {"messages": messages, "status": status, "clash": clash}
    if is_htmx(request):
        return reply(request, "refused", context, status=status)
    context["table"] = _own_campaign_url(request)
    return render(request, "campaigns/core/error.html", context, status=status)


def _own_campaign_url(request: HttpRequest) -> str:
    """Returns the home of the campaign in the address, if this person has a seat there."""
    key = request.resolver_match.kwargs.get("campaign") if request.resolver_match else None
    if key and seats().filter(person=request.user.pk, campaign__key=key).exists():
        return reverse("home", args=[key])
    return ""


def ask_to_sign_in(request: HttpRequest) -> HttpResponse:
    """Asks for a sign-in. A page in use gets a dialog, so that what was typed survives."""
    if is_htmx(request):
        context = {"form": SignInForm()}
        return reply(
            request, "prompt", context, template="campaigns/accounts/sign_in.html#again", status=401
        )
    back = f"?{urlencode({'next': request.get_full_path()})}" if request.method == "GET" else ""
    return HttpResponseRedirect(reverse("sign_in") + back)


def answering(
    view: Callable[Concatenate[HttpRequest, P], HttpResponseBase],
) -> Callable[Concatenate[HttpRequest, P], HttpResponseBase]:
    """Turns each kind of refusal into its response, so that no view need catch any."""

    @wraps(view)
    def answer(request: HttpRequest, /, *args: P.args, **kwargs: P.kwargs) -> HttpResponseBase:
        try:
            return view(request, *args, **kwargs)
        except Invalid as invalid:
            return refuse(request, invalid.messages, 422)
        except Unconfirmed as warning:
            return _ask_again(request, "confirm", warning=worded(warning))
        except Refusal as refusal:
            clash = refusal if isinstance(refusal, Clash) else None
            return refuse(request, [(refusal.field, worded(refusal))], _status(refusal), clash)

    return answer


def _status(refusal: Refusal) -> int:
    known = ((NotAllowed, 403), (NotFound, 404), (Stale, 409), (TooFast, 429))
    return next((status for kind, status in known if isinstance(refusal, kind)), 422)


def ask_for_dice(request: HttpRequest, viewer: Viewer, needed: DiceNeeded) -> HttpResponse:
    who = needed.purpose.who
    roller = who.name if who and viewer.sees(who) else ""
    what = gettext(needed.purpose.what)
    if subject := needed.purpose.subject:
        what = f"{what} ({subject})"
    news = [gettext(sentence) % details for sentence, details in needed.news]
    return _ask_again(request, "dice", needed=needed, roller=roller, what=what, news=news)


def _ask_again(request: HttpRequest, question: str, **context: Any) -> HttpResponse:
    """Returns a prompt that repeats the whole command, with room for the missing answer."""
    context["sent"] = [(name, value) for name, values in request.POST.lists() for value in values]
    template = f"campaigns/core/replies.html#{question}"
    return reply(request, "prompt", context, template=template, status=428)
