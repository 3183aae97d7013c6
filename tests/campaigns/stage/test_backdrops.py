"""The backdrops as files."""

import gzip
import re
from xml.etree import ElementTree

import pytest

from campaigns.stage.backdrops.choices import Backdrop, Light, light_at
from campaigns.stage.backdrops.painting import backdrop_url, painted
from characters.pauses.text import is_night


@pytest.mark.parametrize("backdrop", Backdrop)
def test_a_backdrop_is_a_small_whole_drawing_that_differs_in_each_light(backdrop):
    drawings = {painted(backdrop, light) for light in Light}

    assert len(drawings) == len(Light)
    for svg in drawings:
        defined = {one.get("id") for one in ElementTree.fromstring(svg).iter()}
        assert set(re.findall(r'(?:url\(|href=")#(\w+)', svg.decode())) <= defined
        assert len(gzip.compress(svg)) < 30_000


def test_night_is_when_the_clock_shows_the_moon():
    for clock in range(0, 48 * 60, 30):
        assert (light_at(clock) is Light.NIGHT) == is_night(clock)
    assert [light_at(hour * 60) for hour in (6, 8, 18)] == [Light.DAWN, Light.DAY, Light.DUSK]


def test_anyone_may_fetch_a_backdrop_and_keep_it(client, db):
    answer = client.get(backdrop_url(Backdrop.INN, Light.DUSK))

    assert answer.content == painted(Backdrop.INN, Light.DUSK)
    assert "immutable" in answer["Cache-Control"]
    for wrong in ("moon/day", "inn/noon"):
        assert client.get(f"/backdrops/{wrong}.svg").status_code == 404
