"""One way to visit each route. The suites beside this file run every case."""

from collections.abc import Callable
from dataclasses import dataclass
from importlib import import_module
from pathlib import Path

from django.test import Client

GM = frozenset({"gm"})
OWNER = frozenset({"owner"})
OTHER = frozenset({"other"})
MEMBERS = GM | OWNER | OTHER
SIGNED_IN = MEMBERS | {"removed", "outsider"}
ANYONE = SIGNED_IN | {"stranger"}


class Visit:
    """The route's arguments after the campaign's key. With `data` it is a POST."""

    def __init__(self, *args, data=None, query=None, regions=()):
        self.args = args
        self.data = data
        self.query = query or {}
        self.regions = list(regions)

    def by(self, table, role, route):
        client = Client() if role == "stranger" else getattr(table, role).client
        url = table.url(route, *self.args)
        if self.data is None:
            return client.get(url, self.query)
        for value in self.data.values():
            if hasattr(value, "seek"):  # an upload, which every role sends anew
                value.seek(0)
        return client.post(url, self.data, query_params=self.query, headers={"HX-Request": "true"})


@dataclass(frozen=True)
class Case:
    route: str
    allowed: frozenset[str]
    arrange: Callable[..., Visit]

    @property
    def first_allowed(self):
        return next(role for role in ("owner", "gm", "other", *ANYONE) if role in self.allowed)


_CASES = []


def case(route, allowed):
    def register(arrange):
        _CASES.append(Case(route, frozenset(allowed), arrange))
        return arrange

    return register


def every_case():
    for module in sorted(Path(__file__).parent.glob("*.py")):
        if not module.stem.startswith("test_"):
            import_module(f"tests.routes.{module.stem}")
    return _CASES
