"""The five places of the rail, and the sections in each."""

import pytest

from campaigns.core.frame import sections
from campaigns.core.rail import rail


@pytest.mark.parametrize(
    ("role", "opens", "left_out"),
    [("gm", "world", {"my_sheet"}), ("owner", "my_sheet", {"bestiary", "gm_guide"})],
)
def test_five_places_hold_every_section_once(table, role, opens, left_out):
    places = rail(getattr(table, role).viewer, "")

    routes = [[link.section.route for link in place.links] for place in places]
    assert [within[0] for within in routes] == ["home", "fight", opens, "journal", "house_rules"]
    assert sorted(route for within in routes for route in within) == sorted(
        section.route for section in sections if section.route not in left_out
    )


@pytest.mark.parametrize(
    ("role", "route", "place", "section"),
    [
        ("gm", "forecast", "prepare", "bestiary"),
        ("gm", "world", "prepare", "world"),
        ("owner", "world", "look_up", "world"),
        ("owner", "handouts", "look_up", "world"),
        ("owner", "characters", "character", "my_sheet"),
        ("gm", "xp_chart", "table", "home"),
    ],
)
def test_a_page_marks_one_place_and_one_section(table, role, route, place, section):
    [here] = [one for one in rail(getattr(table, role).viewer, table.url(route)) if one.current]

    assert here.place == place
    assert [link.section.route for link in here.links if link.current] == [section]


def test_the_old_address_of_the_party_leads_to_the_table(table):
    assert table.gm.get("party")["Location"] == table.url("home")
