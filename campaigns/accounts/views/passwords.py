"""The host's way to let someone back in who has lost their password."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext_noop
from django.views.decorators.http import require_POST, require_safe

from campaigns.accounts.actions import accounts
from campaigns.accounts.forms import ResetPasswordForm
from campaigns.accounts.models import Person
from campaigns.core.forms.base import cleaned
from campaigns.core.views.base import signed_in
from campaigns.core.views.replies import reply
from campaigns.members.views.links import shared_link
from campaigns.rules.names import fold
from campaigns.rules.refusals import NotFound


@require_safe
@signed_in
def passwords(request: HttpRequest, person: Person) -> HttpResponse:
    people = sorted(_resettable_by(person), key=lambda one: fold(one.name))
    return render(request, "campaigns/accounts/passwords.html", {"people": people})


@require_POST
@signed_in
def reset_password(request: HttpRequest, person: Person) -> HttpResponse:
    people = _resettable_by(person)
    name = cleaned(ResetPasswordForm(request.POST))["name"]
    if all(one.name != name for one in people):
        raise NotFound(gettext_noop("Nobody here is called “%(name)s”."), name=name)
    context = shared_link(request, accounts.sign_in_link(name)) | {"name": name}
    return reply(request, "prompt", context, template="campaigns/accounts/passwords.html#link")


def _resettable_by(host: Person) -> list[Person]:
    """Returns whose passwords the host may reset: not their own, and stand-ins have none."""
    if not host.is_host:
        raise NotFound(gettext_noop("Only the host can reset a password."))
    return list(Person.objects.with_password().exclude(pk=host.pk))
