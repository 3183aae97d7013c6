"""Every route against every role."""

import pytest
from django.db import transaction
from django.urls import get_resolver, reverse

from tests.routes.cases import ANYONE, MEMBERS, every_case
from tests.tables import assert_undo_restores, entries_since, every_row


def test_every_route_has_a_case():
    routes = {name for name in get_resolver().reverse_dict if isinstance(name, str)}

    assert routes == {case.route for case in every_case()}


def test_no_two_routes_share_a_name():
    named = get_resolver().reverse_dict
    repeated = [name for name in named if isinstance(name, str) and len(named.getlist(name)) > 1]

    assert repeated == []


@pytest.mark.parametrize("case", every_case(), ids=lambda case: case.route)
def test_a_route_serves_only_its_roles_and_undo_restores_every_table(table, case):
    for role in ANYONE - {"stranger"}:
        assert getattr(table, role).client
    visit = case.arrange(table)
    campaign = table.campaign
    before, faces = every_row(campaign.pk), list(table.faces)

    for role in sorted(ANYONE):
        table.faces.clear()
        table.dice(*faces)
        with transaction.atomic():
            response = visit.by(table, role, case.route)
            if role in case.allowed:
                assert_served(response, role, case.route)
                made = entries_since(campaign)
                for entry in made:
                    table.assert_worded(entry)
                assert_undo_restores(before, made, table.gm.member)
                if case.is_command:
                    assert made, f"{role}: the command did nothing"
                elif not made and case.route not in ("bring_back", "read_talk"):
                    assert every_row(campaign.pk) == before, "a change that no entry tells of"
            else:
                assert_refused(response, role)
                assert (every_row(campaign.pk), entries_since(campaign)) == (before, [])
            transaction.set_rollback(True)


def assert_served(response, role, route):
    served = (204,) if route in ("read_talk", "await_telegram") else (200, 302)
    assert response.status_code in served, f"{role}: {response.status_code} {response.text}"
    assert not response.get("Location", "").startswith(reverse("sign_in")), role


def assert_refused(response, role):
    if role == "stranger":
        sent_to_sign_in = response.get("Location", "").startswith(reverse("sign_in"))
        assert sent_to_sign_in or response.status_code == 401, role
    else:
        expected = (403, 404) if role in MEMBERS else (404,)
        assert response.status_code in expected, f"{role}: {response.status_code}"
