"""Going from scene to scene, and what the players learn of it."""

from io import BytesIO
from zipfile import ZipFile

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from adventures.bundles.actions import bring_in
from adventures.bundles.bundle import Bundle
from adventures.scenes.actions import go_to_scene, leave_scene
from campaigns.core.prose import fingerprint
from campaigns.rules.refusals import Refusal
from campaigns.stage.models import Handout
from campaigns.world.actions import move_page, rewrite_page
from campaigns.world.arranging import PageMove
from campaigns.world.models import Page
from campaigns.world.outline import in_order
from tests.adventures.running import Buttons, tap
from tests.campaigns.world.lore import adventure, picture, scene

NOTES = "The lever is a decoy.\n\nThe wall says: [[Vault|knock twice]].\n\n[[check: DEX -2|Duck]]"


@pytest.fixture
def barrow(table):
    key = adventure(table)
    hall = scene(table, key, "Hall", text="Cold air. [[Vault|A door]].", secret=NOTES)
    return key, hall, scene(table, key, "Vault", text="Gold glitters.")


def known_to_a_player(table):
    copy = ZipFile(BytesIO(table.owner.get("export_campaign").content))
    pages = [table.owner.get(route).text for route in ("home", "world", "handouts", "journal")]
    found = [table.owner.get("search", q=word).text for word in ("cold", "leve", "vaul", "glit")]
    texts = [copy.read(name).decode(errors="replace") for name in copy.namelist()]
    return " ".join([*pages, *found, *texts, *copy.namelist()])


def test_players_get_only_what_is_read_aloud_and_only_once_the_party_is_there(table, barrow):
    assert "Cold air" not in known_to_a_player(table)

    table.gm.does(go_to_scene, barrow[1])

    known = known_to_a_player(table)
    assert "Cold air. A door." in known
    for secret in ("decoy", "knock", "Vault", "glitters", "The barrow", "Duck"):
        assert secret not in known


def test_going_opens_the_notes_with_their_exits_and_marks_the_scene(table, barrow):
    _, hall, vault = barrow
    table.gm.does(go_to_scene, hall)
    notes = table.gm.region("scene_notes")
    assert "decoy" in notes
    assert "decoy" not in table.gm.region("scene")

    tap(table.gm, Buttons(notes)["Go here: Vault"])

    marks = Page.objects.filter(key__in=[hall, vault]).order_by("pk")
    assert [(one.visited, one.current) for one in marks] == [(True, False), (True, True)]
    assert "Gold glitters" in table.owner.region("scene")


def test_undo_takes_the_party_and_the_stage_back(table, barrow):
    table.gm.does(go_to_scene, barrow[1])
    table.gm.does(go_to_scene, barrow[2])

    table.gm.undoes()

    assert "Cold air" in table.owner.region("scene")
    assert "glitters" not in known_to_a_player(table)
    assert Page.objects.get(visited=True).current


def test_a_secret_picture_is_not_the_scenes_cover(table, barrow):
    picture(table, barrow[1], secret="on")

    table.gm.does(go_to_scene, barrow[1])

    assert not Handout.objects.get().picture


def test_one_passage_is_revealed_by_itself(table, barrow):
    table.gm.does(go_to_scene, barrow[1])
    offered = Buttons(table.gm.get("passages", barrow[1]).text).found
    shows = [one for one in offered if "hx-post" in one]

    tap(table.gm, shows[1])

    known = known_to_a_player(table)
    assert "The wall says: knock twice." in known
    assert "decoy" not in known
    assert "Vault" not in known
    assert "decoy" in table.gm.region("scene_notes")
    table.gm.does(rewrite_page, barrow[1], "secret", "The lever works.", fingerprint(NOTES))
    assert "has just been changed" in tap(table.gm, shows[0]).text


def test_notes_that_are_put_away_leave_the_stage_as_it_is(table, barrow):
    table.gm.does(go_to_scene, barrow[1])

    table.gm.does(leave_scene, barrow[1])

    assert not table.gm.region("scene_notes")
    assert "Cold air" in table.owner.region("scene")


def outline(key):
    top = Page.objects.get(key=key)
    return " ".join(
        f"{'>' * (depth - 1)}{one.name}" for one, depth in in_order(Page.objects.all(), top.pk)
    )


def test_pages_move_with_all_that_is_inside_them(table):
    top = adventure(table)
    a, b, c = (scene(table, top, name) for name in "ABC")

    for key, move, after, expected in [
        (b, PageMove.IN, None, "A >B C"),
        (c, PageMove.UP, None, "C A >B"),
        (a, PageMove.IN, None, "C >A >>B"),
        (b, PageMove.OUT, None, "C >A >B"),
        (a, PageMove.DOWN, None, "C >B >A"),
        (b, PageMove.AFTER, c, "C >A B"),
    ]:
        table.gm.does(move_page, key, move, after)
        assert outline(top) == expected
    with pytest.raises(Refusal, match="outside the one that you move"):
        table.gm.does(move_page, c, PageMove.AFTER, a)


def test_a_long_adventure_costs_the_same_queries_and_reads_one_scenes_text(table):
    def queries(length):
        notes = "2d4 [[Wolf]], [[Torch]], [[check: DEX]], [[Room 2]], [[Marfa]]"
        rooms = [{"name": f"Room {n}", "secret": notes} for n in range(length)]
        whole = {"adventure": {"name": "Maze", "pages": rooms}, "merchants": [{"name": "Marfa"}]}
        top = table.gm.does(bring_in, Bundle.model_validate(whole), keep_own=True).result
        key = Page.objects.get(adventure__key=top, name="Room 1").key
        table.gm.does(go_to_scene, key)
        viewer = table.gm
        viewer.get("world")  # signs in
        with CaptureQueriesContext(connection) as asked:
            assert "Go here" in viewer.region("scene_notes")
            viewer.get("look_ahead", key)
        return [one["sql"] for one in asked]

    short, long = queries(12), queries(200)

    assert len(short) == len(long)
    for sql in long:
        if '"campaigns_page"."secret"' in sql:
            assert any(one in sql.partition("WHERE")[2] for one in ('"key" =', '"current"'))
