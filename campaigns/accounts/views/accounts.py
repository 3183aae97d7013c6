"""Signing in and out, one-time links and one's own account."""

from typing import Any

from django.conf import settings
from django.contrib import auth
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils.http import url_has_allowed_host_and_scheme
from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from campaigns.accounts.actions import accounts
from campaigns.accounts.forms import (
    ChangePasswordForm,
    LanguageForm,
    NewAccountForm,
    NewPasswordForm,
    OwnNameForm,
    SignInForm,
)
from campaigns.accounts.models import EntryLink, Person
from campaigns.core.forms.base import cleaned, valid
from campaigns.core.languages import active_language
from campaigns.core.views.base import signed_in
from campaigns.core.views.replies import answering, go_to, refuse, reply
from campaigns.live.publish import publish_sign_out
from campaigns.members.actions import members
from campaigns.members.queries.members import seats_of
from campaigns.rules.names import fold
from campaigns.rules.refusals import Refusal
from campaigns.sessions import BACKEND


def let_in(request: HttpRequest, person: Person) -> None:
    auth.login(request, person, backend=BACKEND)


@never_cache
@answering
def sign_in(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":
        context = {"form": SignInForm(), "is_unclaimed": not Person.objects.exists()}
        return render(request, "campaigns/accounts/sign_in.html", context)
    auth.login(request, valid(SignInForm(request, request.POST)).get_user())
    if "stay" in request.POST:
        return reply(request, "done", {})
    return go_to(request, _next(request))


def locked_out(request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
    return refuse(request, [("", _("Too many wrong passwords. Try again in five minutes."))], 429)


def throttled_name(request: HttpRequest, credentials: dict[str, Any] | None = None) -> str:
    """Returns the name under which failures are counted, which all its spellings share."""
    return fold((credentials or request.POST).get("username") or "").replace("\0", "")[:200]


@require_POST
def sign_out(request: HttpRequest) -> HttpResponse:
    auth.logout(request)
    publish_sign_out()
    return go_to(request, reverse("sign_in"))


@never_cache
@answering
def enter(request: HttpRequest, token: str) -> HttpResponse:
    """Opens a one-time link. Only its form spends it, since messengers preview links."""
    link = accounts.open_link(token)
    person = link.person
    if person and link.purpose == EntryLink.Purpose.SAMPLE:
        let_in(request, person)
        seat = person.seats.filter(removed=False).first()
        return go_to(request, reverse("home", args=[seat.campaign.key]) if seat else "/")
    form_class = NewPasswordForm if person else NewAccountForm
    if request.method != "POST":
        return render(
            request, "campaigns/accounts/enter.html", {"form": form_class(), "person": person}
        )
    typed = cleaned(form_class(request.POST))
    if person:
        accounts.recover(link, person, **typed)
    else:
        person = accounts.become_host(link, language=active_language(), **typed)
    let_in(request, person)
    publish_sign_out()
    return go_to(request, reverse("campaigns"))


@require_safe
@signed_in
def account(request: HttpRequest, person: Person) -> HttpResponse:
    form = ChangePasswordForm() if person.has_usable_password() else None
    name_form = OwnNameForm(initial={"name": person.name})
    renamed = [seat for seat in seats_of(person) if seat.name != person.name]
    context = {"person": person, "form": form, "name_form": name_form, "renamed": renamed}
    return render(request, "campaigns/accounts/account.html", context)


@require_POST
@signed_in
def change_name(request: HttpRequest, person: Person) -> HttpResponse:
    members.change_name(person, **cleaned(OwnNameForm(request.POST)))
    return go_to(request, reverse("account"))


@require_POST
@signed_in
def change_password(request: HttpRequest, person: Person) -> HttpResponse:
    typed = cleaned(ChangePasswordForm(request.POST))
    if not person.check_password(typed["current"]):
        raise Refusal(gettext_noop("That is not your current password."), field="current")
    accounts.set_password(person, typed["password"])
    auth.update_session_auth_hash(request, person)
    publish_sign_out()
    return reply(request, "done", {"note": _("The password is changed.")})


@require_POST
@answering
def choose_language(request: HttpRequest) -> HttpResponse:
    language = cleaned(LanguageForm(request.POST))["language"]
    if isinstance(request.user, Person):
        accounts.choose_language(request.user, language)
    response = go_to(request, _next(request))
    response.set_cookie(
        settings.LANGUAGE_COOKIE_NAME, language, max_age=365 * 24 * 3600, samesite="Lax"
    )
    return response


def _next(request: HttpRequest) -> str:
    wanted = request.POST.get("next", "")
    is_ours = wanted.startswith("/") and url_has_allowed_host_and_scheme(wanted, allowed_hosts=None)
    return wanted if is_ours else reverse("campaigns")
