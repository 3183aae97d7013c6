"""The host's page of what is stored, and of the limits on it."""

from django.forms import model_to_dict
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.http import require_POST, require_safe

from campaigns.accounts.models import Person
from campaigns.core.forms.base import cleaned
from campaigns.core.views.base import signed_in
from campaigns.core.views.replies import go_to
from campaigns.quotas import actions
from campaigns.quotas.forms import QuotasForm
from campaigns.quotas.models import Quotas
from campaigns.quotas.queries import storage_overview


@require_safe
@signed_in
def storage(request: HttpRequest, person: Person) -> HttpResponse:
    actions.require_host(person)
    limits = Quotas.current()
    context = {"form": QuotasForm(initial=model_to_dict(limits)), **storage_overview(limits)}
    return render(request, "campaigns/quotas/storage.html", context)


@require_POST
@signed_in
def set_quotas(request: HttpRequest, person: Person) -> HttpResponse:
    # This comes before the form, whose errors would tell which accounts there are.
    actions.require_host(person)
    actions.set_quotas(person, **cleaned(QuotasForm(request.POST)))
    return go_to(request, reverse("storage"))
