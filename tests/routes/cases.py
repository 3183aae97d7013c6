"""One way to visit each route. The suites beside this file run every case."""

from collections.abc import Callable
from dataclasses import dataclass
from importlib import import_module
from pathlib import Path

from django.contrib.auth.models import AnonymousUser
from django.test import Client, RequestFactory

from config.urls import WITHIN_A_CAMPAIGN

GM = frozenset({"gm"})
OWNER = frozenset({"owner"})
OTHER = frozenset({"other"})
MEMBERS = GM | OWNER | OTHER
SIGNED_IN = MEMBERS | {"removed", "outsider"}
ANYONE = SIGNED_IN | {"stranger"}

# These are sent by POST, most for the size of their forms, and make no entry in the journal.
PREVIEWS = {
    "find_creatures",
    "link_group",
    "make_fight",
    "preview_adventure",
    "preview_entry",
    "preview_mechanics",
    "preview_import",
    "preview_paper",
    "preview_power",
    "preview_proposal",
    "price_of_draft",
    "read_talk",
    "run_forecast",
    "share_entries",
    "take_version",
    "try_power",
    "write_play",
}


def _takes_post(route):
    """A view that takes only GET answers 405, and any other asks a stranger to sign in."""
    request = RequestFactory().post("/")
    request.user = AnonymousUser()
    return route.callback(request).status_code != 405


_ROUTES = [route for feature in WITHIN_A_CAMPAIGN for route in feature.url_patterns]
_POSTED = {route.name for route in _ROUTES if _takes_post(route)}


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

    @property
    def is_command(self):
        """Whether the route changes a campaign that pages may be following."""
        return self.route in _POSTED and self.route not in {*PREVIEWS, "bring_back"}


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
