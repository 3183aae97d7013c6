"""Coats of arms: the rule of tincture, their variety, and shuffling them."""

from xml.etree import ElementTree

from django.test import Client

from campaigns.faces.charges import CHARGES
from campaigns.faces.heraldry import METALS, blazon_of, seed_of
from campaigns.faces.layouts import LAYOUTS
from campaigns.faces.queries import arms_face
from campaigns.faces.shields import draw
from tests.characters.heroes import hero

MANY = [blazon_of(seed_of(f"Hero {number}")) for number in range(2000)]


def test_no_colour_lies_on_a_colour_and_no_metal_on_a_metal():
    for arms in MANY:
        assert (arms.field in METALS) != (arms.second in METALS) == (arms.accent in METALS)


def test_every_layout_and_charge_is_used_and_drawn():
    assert {arms.layout for arms in MANY} == set(LAYOUTS)
    assert {arms.charge for arms in MANY} == set(CHARGES)
    assert len(set(MANY)) > 1500
    for arms in MANY[:300]:
        assert ElementTree.fromstring(draw(arms)).tag.endswith("svg")


def test_a_name_gives_the_same_arms_however_it_is_spelt():
    assert arms_face("Алёна") == arms_face(" алена") != arms_face("Алина")


def test_a_player_shuffles_their_arms_and_steps_back(table):
    mira = hero(table)
    first, second = arms_face("Mira").source, arms_face("Mira", 1).source

    table.owner.post("shuffle_arms", mira.key)
    shuffled = table.gm.get("sheet", mira.key).text
    for _ in "12":
        table.owner.post("shuffle_arms", mira.key, back="1")

    assert (first in shuffled, second in shuffled) == (False, True)
    assert first in table.gm.get("sheet", mira.key).text
    assert Client().get(second)["Content-Type"] == "image/svg+xml"


def test_in_the_talk_a_player_has_their_characters_face_and_the_gm_their_own(table):
    hero(table)
    table.owner.post("talk", text="Onward", to="")
    table.gm.post("talk", text="/r d6", to="")

    journal = table.other.get("journal").text

    assert arms_face("Mira").source in journal
    assert arms_face(table.gm.member.name).source in journal
