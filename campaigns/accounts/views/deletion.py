"""Deleting one's own account."""

from django.contrib import auth
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils.translation import gettext_noop

from campaigns.accounts.actions.deletion import delete_account
from campaigns.accounts.forms import DeleteAccountForm
from campaigns.accounts.models import Person
from campaigns.core.forms.base import cleaned
from campaigns.core.views.base import signed_in
from campaigns.core.views.replies import go_to
from campaigns.live.publish import publish_sign_out
from campaigns.rules.refusals import Refusal


@signed_in
def close_account(request: HttpRequest, person: Person) -> HttpResponse:
    if request.method != "POST":
        form = DeleteAccountForm() if person.has_usable_password() else None
        return render(request, "campaigns/accounts/delete.html", {"form": form})
    password = cleaned(DeleteAccountForm(request.POST))["confirm"]
    if person.has_usable_password() and not person.check_password(password):
        raise Refusal(gettext_noop("That is not your current password."), field="confirm")
    delete_account(person)
    auth.logout(request)
    publish_sign_out()
    return go_to(request, reverse("sign_in"))
