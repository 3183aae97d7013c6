"""Showing: who is sent what, what stays, and taking it back."""

from io import BytesIO
from zipfile import ZipFile

import pytest
from django.core.files.storage import default_storage
from django.core.files.uploadedfile import SimpleUploadedFile
from django.test import Client
from PIL import Image

from campaigns.core.prose import fingerprint
from campaigns.core.viewer import guest_viewer
from campaigns.journal.queries.entries import undo_stack
from campaigns.live.regions import render_region
from campaigns.stage import actions
from campaigns.stage.backdrops.choices import Backdrop
from campaigns.stage.models import Handout, Showing
from campaigns.world.actions import delete_page, rewrite_page
from campaigns.world.models import Page
from characters.kinds import THING
from characters.pauses.actions.clock import move_clock
from characters.rules.specs import ThingSpec
from combat.kinds import CREATURE
from combat.rules.creatures import CreatureSpec
from tests.campaigns.stage.shown import handout, showing
from tests.campaigns.world.lore import page, picture
from tests.characters.heroes import photo
from tests.characters.trade.shops import shop
from tests.magic.casters import in_library

REGIONS = ("scene", "shown", "handouts", "backdrop", "showpiece")


def screen_of(seat):
    return "".join(seat.region(name) for name in REGIONS)


def on_the_tv(table):
    viewer = guest_viewer(table.watching_link().token, "en")
    return "".join(render_region(viewer, name) for name in REGIONS)


def test_a_hidden_page_is_shown_without_its_notes_or_its_links_and_stays_hidden(table):
    text, secret = "A [[Vampire|pale host]] bows.", "He bites."
    key = page(table, "The hall", text=text, secret=secret, readers=[])

    table.gm.post("show_source", "page", key)

    for seen in (screen_of(table.owner), on_the_tv(table), Handout.objects.get().text):
        assert "A pale host bows." in seen
        assert not any(word in seen for word in ("Vampire", "bites", key))
    assert "He bites." in table.gm.region("scene")
    assert table.owner.get("page", key).status_code == 404
    assert table.owner.reads()[-1] == "The GM shows “The hall”."


def test_what_was_shown_outlasts_a_change_to_its_page_and_the_page_itself(table):
    key = page(table, text="A ford.")
    picture(table, key)
    table.gm.post("show_source", "page", key)

    table.gm.does(rewrite_page, key, "text", "A trap.", fingerprint("A ford."))
    assert "A trap." not in screen_of(table.owner)
    table.gm.does(delete_page, key)

    assert "A ford." in table.owner.region("scene")
    assert "A ford." in table.gm.region("scene")
    assert table.owner.get("handout_picture", Handout.objects.get().key).status_code == 200


def test_a_page_goes_without_its_secret_picture_which_goes_without_the_page_s_name(table):
    key = page(table, "The lich's vault", readers=[])
    secret = picture(table, key, secret="on")

    table.gm.post("show_source", "picture", secret)
    assert "vault" not in screen_of(table.owner) + "".join(table.owner.reads())
    table.gm.post("show_source", "page", key)

    assert [bool(one.picture) for one in Handout.objects.order_by("pk")] == [True, False]


def test_of_a_creature_only_the_name_and_the_face_are_shown(table):
    spec = CreatureSpec("Troll", hp=4321, ac=17, description="Fears fire.")
    key = in_library(table, CREATURE, spec)

    table.gm.post("show_source", "creature", key)

    row = Handout.objects.get()
    assert (row.name, row.text) == ("Troll", "")
    assert "emblems/troll.svg" in table.owner.region("scene")
    assert "emblems/troll.svg" in on_the_tv(table)
    assert "Fears fire." in table.gm.region("scene")


def test_a_thing_and_a_merchant_are_shown_with_their_descriptions_as_typed(table):
    key = in_library(table, THING, ThingSpec("Ring", description="*Cold* <b>iron</b>"), hidden=True)
    table.gm.post("show_source", "thing", key)
    assert "*Cold* &lt;b&gt;iron&lt;/b&gt;" in table.owner.region("scene")

    table.gm.post("show_source", "merchant", shop(table, "Marfa", is_open=False).key)
    assert "Marfa" in table.owner.region("scene")


def test_a_private_handout_reaches_its_reader_alone_and_leaves_the_scene(table):
    showing(table, "The ford")
    key = handout(table, "A letter", readers=[table.owner])
    tv = Client()
    tv.get(table.url("tv", table.watching_link().token))
    address = table.url("handout_picture", key)

    assert "The ford" in table.owner.region("scene")
    assert "A letter" in table.owner.region("scene")
    assert "A letter" not in screen_of(table.other) + on_the_tv(table) + str(table.other.reads())
    assert table.gm.reads()[-1] == "The GM shows “A letter”. Only for: Oleg."
    assert [one.get(address).status_code for one in (table.other.client, tv)] == [404, 404]

    table.gm.post("show_again", key)

    assert [one.get(address).status_code for one in (table.other.client, tv)] == [200, 200]


def test_taking_back_brings_the_scene_before_and_deletes_the_picture(
    table, django_capture_on_commit_callbacks
):
    showing(table, "The ford", backdrop="road")
    before = screen_of(table.owner)
    mistake = showing(table, "The vault", backdrop="crypt")
    file = mistake.handout.picture.name

    with django_capture_on_commit_callbacks(execute=True):
        table.gm.post("take_back_showing", mistake.key)

    assert screen_of(table.owner) == before
    assert not default_storage.exists(file)
    assert table.owner.reads()[-1] == "The GM takes back what was shown."


def test_taking_back_a_showing_to_all_leaves_the_handout_with_its_first_reader(table):
    key = handout(table, readers=[table.owner])
    again = table.gm.does(actions.show_again, key).result

    table.gm.does(actions.take_back_showing, again)

    assert [one.get("handout", key).status_code for one in (table.owner, table.other)] == [200, 404]
    table.gm.does(actions.take_back_handout, key)
    assert table.owner.get("handout", key).status_code == 404


def test_a_cleared_scene_is_found_again_and_the_same_thing_is_kept_once(table):
    key = page(table, "The mill", text="Flour everywhere.", readers=[])
    for _ in range(2):
        table.gm.post("show_source", "page", key)

    table.gm.post("clear_scene")

    assert (table.owner.region("scene"), on_the_tv(table)) == ("", "")
    assert table.owner.region("handouts").count("The mill") == 1
    assert "The mill" in table.owner.get("search", q="flour").text
    assert "There is no scene to clear." in table.gm.post("clear_scene").text


def test_a_place_brings_its_own_backdrop_and_anything_else_keeps_the_scene_s(table):
    inn, cellar = page(table, "The Boar"), page(table, "The cellar")
    table.gm.post("describe_page", inn, backdrop="inn")
    table.gm.post("describe_page", inn, name="The Blue Boar")
    assert Page.objects.get(key=inn).backdrop == Backdrop.INN

    table.gm.post("show_source", "page", inn)
    showing(table, "A stranger")
    table.gm.post("show_source", "page", cellar)

    assert [one.backdrop for one in Showing.objects.order_by("pk")] == ["inn", "inn", ""]


def test_a_handout_shown_again_brings_back_only_a_backdrop_that_it_set(table):
    ford = handout(table, "The ford", backdrop="road")
    chart = handout(table, "The map")
    bridge = page(table, "The bridge")
    table.gm.post("describe_page", bridge, backdrop="road")
    table.gm.post("show_source", "page", bridge)
    place = Handout.objects.get(name="The bridge").key

    for key, backdrop in ((chart, "/crypt/"), (ford, "/road/"), (place, "/road/")):
        table.gm.post("show_new", backdrop="crypt")
        table.gm.post("show_again", key)
        assert backdrop in table.owner.region("backdrop")


def test_the_backdrop_follows_the_clock_and_showing_does_not_block_an_undo(table):
    table.gm.post("show_new", backdrop="forest")
    assert "/forest/day.svg" in on_the_tv(table)

    late = table.gm.does(move_clock, 14 * 60)
    showing(table)

    assert "/forest/night.svg" in on_the_tv(table)
    assert undo_stack(table.campaign)[0] == late


@pytest.mark.parametrize(
    ("fields", "said"),
    [
        ({}, "Add a picture or some words"),
        ({"text": " \n "}, "Add a picture or some words"),
        ({"backdrop": "moon"}, "valid choice"),
        ({"picture": SimpleUploadedFile("map.png", b"no")}, "not a picture"),
        ({"name": "A letter", "readers": "nobody"}, "no longer here"),
    ],
)
def test_nothing_is_shown_that_cannot_be_as_asked(table, fields, said):
    assert said in table.gm.post("show_new", **fields).text
    assert not Showing.objects.exists()


def test_a_backdrop_meant_for_one_player_is_not_shown_to_all(table):
    answer = table.gm.post("show_new", backdrop="cave", readers=table.owner.member.key)

    assert answer.status_code == 422
    assert not Showing.objects.exists()


def test_a_phone_is_offered_a_small_copy_and_a_push_carries_no_picture(table):
    key = handout(table, picture=photo((2000, 1000)), backdrop="road")

    small = table.owner.get("handout_picture", key, w=384).content

    assert Image.open(BytesIO(small)).size == (384, 192)
    assert "?w=384 384w" in table.owner.region("scene")
    assert len(table.owner.region("scene")) < 2000


def test_a_player_s_copy_holds_their_handouts_and_nobody_else_s(table):
    mine = handout(table, "Mine", text="Run.", readers=[table.owner])
    handout(table, "Theirs", readers=[table.other])

    copy = ZipFile(BytesIO(table.owner.get("export_campaign").getvalue()))

    held = [name for name in copy.namelist() if name.startswith("handouts/")]
    assert held == [f"handouts/mine-{mine}.webp", f"handouts/mine-{mine}.md"]
    assert copy.read(held[1]) == b"# Mine\n\nRun.\n"
