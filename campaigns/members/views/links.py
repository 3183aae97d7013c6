"""A link to hand to another device, and the host's choice of the network that it names."""

import segno
from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_POST

from campaigns.accounts.models import Person
from campaigns.core.forms.base import cleaned
from campaigns.core.views.base import signed_in
from campaigns.members import addresses
from campaigns.members.forms import NetworkForm
from campaigns.quotas.actions import require_host


def link_and_code(url: str) -> dict[str, object]:
    """Returns the context of `components/link.html` for any address."""
    return {
        "url": url,
        "code": segno.make(url, error="m").svg_data_uri(scale=6, border=3, light="#fff"),
    }


def shared_link(request: HttpRequest, path: str) -> dict[str, object]:
    """Returns the context of `components/link.html`, with an address that a phone can reach."""
    site = addresses.site_address()
    url = site + path if site else request.build_absolute_uri(path)
    is_loopback = any(f"//{host}" in url for host in ("localhost", "127.", "[::1]"))
    is_host = isinstance(request.user, Person) and request.user.is_host
    found = addresses.networks() if is_host and settings.ADDRESS_IS_FOUND else []
    picked = str(addresses.picked_among(found) or "")
    form = NetworkForm(found, initial={"path": path, "network": picked}) if found[1:] else None
    return link_and_code(url) | {"is_loopback": is_loopback, "network_form": form}


@require_POST
@signed_in
def pick_network(request: HttpRequest, person: Person) -> HttpResponse:
    require_host(person)
    typed = cleaned(NetworkForm(addresses.networks(), request.POST))
    addresses.pick(typed["network"])
    context = shared_link(request, typed["path"]) | {"is_picking": True}
    return render(request, "components/link.html", context)
