"""A page's styles stay on that page."""

import re

from django.template.loader import get_template
from django.urls import get_resolver

from tests.characters.heroes import hero
from tests.styles import OF_PAGES, SHARED, named_in

FRAME = ("base.html", "frame.html", "components/connection.html")


def own_stylesheets(response):
    return re.findall(r'href="[^"]*/css/pages/(\w+)\.css"', response.text)


def test_a_page_links_its_own_stylesheet_and_no_other_page_s(table):
    mira = hero(table)

    assert own_stylesheets(table.gm.get("sheet", mira.key)) == ["sheet"]
    assert own_stylesheets(table.gm.get("house_rules")) == ["house_rules"]
    assert own_stylesheets(table.gm.client.get("/no-such-page/")) == []


def test_each_stylesheet_of_a_page_is_named_for_a_route():
    routes = set(get_resolver().reverse_dict)

    assert {sheet.stem for sheet in OF_PAGES} - routes == set()


def test_shared_stylesheets_name_no_id_but_those_of_the_frame():
    """Any page may happen to use an id, as the guide does for each of its chapters."""
    frame = "".join(get_template(name).template.source for name in FRAME)

    assert named_in(SHARED, "#") - set(re.findall(r'id="([\w-]+)"', frame)) == set()
