"""After every command, what the sockets were pushed equals what a fresh page would show."""

from itertools import islice

import pytest

from campaigns.live.regions import MAX_REGIONS, REGIONS, render_region
from campaigns.live.screens import mark_present
from campaigns.models.campaign import Campaign
from tests.routes.cases import MEMBERS, every_case


@pytest.mark.parametrize(
    "case", [case for case in every_case() if case.allowed <= MEMBERS], ids=lambda case: case.route
)
def test_pushed_regions_equal_fresh_ones(table, live, listen, case):
    visit = case.arrange(table)
    addresses = iter(dict.fromkeys([*visit.regions, *REGIONS]))
    pages = list(iter(lambda: tuple(islice(addresses, MAX_REGIONS)), ()))
    seats = ((table.gm, "en"), (table.owner, "ru"), (table.other, "en"))
    # Presence has no number to wait for, so it is settled before anyone listens.
    mark_present([seat.member.pk for seat, _ in seats])
    sockets = [
        (seat, language, page, listen(seat, *page, language=language))
        for seat, language in seats
        for page in pages
    ]

    live.run(visit.by, table, case.first_allowed, case.route)

    number = Campaign.objects.get(key=table.key).number
    for seat, language, page, socket in sockets:
        if not socket.until(number).ended:
            fresh = {address: render_region(seat.viewer_in(language), address) for address in page}
            assert socket.regions == fresh
