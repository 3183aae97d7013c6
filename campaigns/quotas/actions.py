"""The host sets who may start campaigns, and how much each may store."""

from collections.abc import Iterable

from django.db import transaction
from django.utils.translation import gettext_noop

from campaigns.accounts.models import Person
from campaigns.quotas.models import Quotas
from campaigns.rules.refusals import NotFound


def require_host(person: Person) -> None:
    if not person.is_host:
        raise NotFound(gettext_noop("Only the host of this server may do that."))


@transaction.atomic
def set_quotas(
    host: Person,
    *,
    anyone_may_start: bool = True,
    founders: Iterable[Person] = (),
    campaigns_each: int | None = None,
    megabytes_each: int | None = None,
) -> None:
    """Sets the limits. Whatever is already past a new one stays, but cannot grow."""
    require_host(host)
    limits = {
        "anyone_may_start": anyone_may_start,
        "campaigns_each": campaigns_each,
        "megabytes_each": megabytes_each,
    }
    quotas, _ = Quotas.objects.update_or_create(pk=Quotas.ONLY, defaults=limits)
    quotas.founders.set(founders)
