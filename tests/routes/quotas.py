"""The host's limits and network."""

from campaigns.accounts.models import Person
from tests.routes.cases import OTHER, Visit, case


def as_host(table, **visit):
    Person.objects.filter(pk=table.other.person.pk).update(is_host=True)
    return Visit(**visit)


case("storage", OTHER)(as_host)
case("set_quotas", OTHER)(
    lambda table: as_host(table, data={"anyone_may_start": "True", "megabytes_each": 50})
)
case("pick_network", OTHER)(lambda table: as_host(table, data={"path": "/join/a/", "network": ""}))
