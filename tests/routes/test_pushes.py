"""Every command is pushed, and what the sockets are pushed equals what a fresh page would show."""

import re
from functools import partial

import pytest
from django.conf import settings

from campaigns.core.viewer import guest_viewer
from campaigns.live.regions import REGIONS, render_region
from campaigns.live.screens import mark_present
from tests.campaigns.core.kept import assert_kept_as_stored
from tests.campaigns.proposals.bargains import proposed
from tests.campaigns.stage.shown import handout
from tests.campaigns.world.lore import adventure, page
from tests.characters.creation.drafts import begun
from tests.characters.trade.shops import shop
from tests.magic.casters import mage
from tests.routes.cases import every_case
from tests.routes.following import KEYS, drawn_afresh, every_address

# What these change is shown by no region.
UNSEEN = {"choose_dice", "offer_seat", "tv_link"}


@pytest.mark.parametrize(
    "case", [case for case in every_case() if case.is_command], ids=lambda case: case.route
)
def test_a_command_is_pushed_and_the_push_equals_a_fresh_page(
    table, live, listen, monkeypatch, case
):
    monkeypatch.setattr("campaigns.live.hub.HEARTBEAT", 3600)  # it would heal a lost push
    monkeypatch.setattr("campaigns.live.regions.MAX_REGIONS", 1000)  # one socket follows them all
    # With a link already there, the command that makes one would have nothing to do.
    link = None if case.route == "tv_link" else table.watching_link().token
    visit = case.arrange(table)
    campaign = table.campaign
    addresses = list(dict.fromkeys([*every_address(campaign), *visit.regions]))
    seats = ((table.other, "en"), (table.owner, "ru"), (table.gm, "en"))
    # Presence has no number to wait for, so it is settled before anyone listens.
    mark_present([seat.member.pk for seat, _ in seats])
    screens = {}
    if link:
        socket = listen(None, *addresses, url=table.url("guest_poll", link), wait=False)
        screens[socket] = partial(guest_viewer, link, "en")
    for seat, language in seats:
        socket = listen(seat, *addresses, language=language, wait=False)
        screens[socket] = partial(seat.viewer_in, language)
    before = [dict(socket.until(campaign.number).regions) for socket in screens]

    answer = live.run(visit.by, table, case.first_allowed, case.route)

    assert answer.status_code == 200, answer.text
    number = table.campaign.number
    assert number > campaign.number, "the command made no entry, so nothing is pushed"
    for socket in screens:
        socket.until(number)
    assert_kept_as_stored(table.campaign)
    after = [None if socket.ended else socket.regions for socket in screens]
    assert (after == before) == (case.route in UNSEEN)
    for socket, viewer in screens.items():
        if not socket.ended:
            assert socket.regions == drawn_afresh(viewer(), addresses)


def test_every_region_that_a_page_asks_for_by_key_is_followed_by_key(table):
    (folder,) = settings.TEMPLATES[0]["DIRS"]
    sources = "".join(file.read_text(encoding="utf-8") for file in folder.rglob("*.html"))
    assert set(re.findall(r'{% region "([\w-]+)" (?!css=|""|%})', sources)) == set(KEYS)
    proposed(table, mage(table))
    for make in (page, adventure, shop, handout):
        make(table)
    begun(table.owner)

    viewer = table.gm.viewer
    gone = render_region(viewer, "page:none")
    found = [one for one in every_address(table.campaign) if render_region(viewer, one) != gone]

    assert {address.partition(":")[0] for address in found} == set(REGIONS)
