"""The starter adventure can be played through, in both languages."""

import re

import pytest
from django.utils import translation

from adventures.bundles.starter import starter_adventure
from adventures.reminders.models import Reminder
from adventures.scenes.queries import ways_on
from campaigns.library.kinds import starter_set
from campaigns.world.models import Page, PageKind
from characters.pauses.actions.clock import move_clock
from characters.sheets.models import Sheet
from combat.kinds import CREATURE
from combat.rules.forecast import forecast
from combat.rules.matchmaking import Difficulty, difficulty_of
from tests.adventures.running import Buttons, tap
from tests.cast import Table
from tests.characters.heroes import hero
from tests.combat.bestiary.starter_fights import starter_lineup

ENTRIES = starter_adventure("en").entries


@pytest.mark.parametrize("language", ["en", "ru"])
def test_every_play_works_and_every_scene_is_on_a_way_to_the_last(db, language):
    table = Table(language)
    hero(table)
    assert table.url("take_starter_adventure") in table.gm.region("adventures")
    table.gm.post("take_starter_adventure")
    pages = list(Page.objects.order_by("position"))

    for page in pages:
        with translation.override(language):
            html = table.gm.get("look_ahead", page.key).text
        buttons = Buttons(html)
        assert (buttons.flaws, "notice warning" in html) == ([], False), page.name
        for button in (one for one in buttons.found if one.get("class") == "play"):
            assert tap(table.gm, button).status_code == 200, (page.name, button["words"])

    scenes = [page for page in pages if page.kind == PageKind.SCENE]
    exits = {scene: ways_on(table.gm.viewer, scene)["exits"] for scene in scenes}
    assert len(scenes) == 12
    assert len(ways(exits, scenes[0], scenes[-1])) > 4
    assert {scene for way in ways(exits, scenes[0], scenes[-1]) for scene in way} == set(scenes)
    assert table.url("take_starter_adventure") not in table.gm.region("adventures")


def ways(exits, here, end, behind=()):
    if here == end:
        return [(*behind, here)]
    further = (one for one in exits[here] if one not in behind)
    return [way for one in further for way in ways(exits, one, end, (*behind, here))]


@pytest.mark.parametrize(
    "encounter", [one for one in ENTRIES if one.kind == "encounter"], ids=lambda one: one.key
)
def test_the_forecast_finds_each_fight_fair(encounter):
    own = {one.key: one.spec for one in ENTRIES if one.kind == "creature"}
    lineup = starter_lineup(0, encounter.spec.groups, creatures=starter_set(CREATURE, "en") | own)

    assert difficulty_of(forecast(lineup, 200, seed=1)) is Difficulty.FAIR


def play(table, scene, words):
    buttons = Buttons(table.gm.get("look_ahead", Page.objects.get(name=scene).key).text)
    return tap(table.gm, next(one for one in buttons.found if words in one["words"]))


def test_a_beaten_party_is_on_its_feet_in_two_taps_each_way(table):
    sheets = [hero(table, name, max_hp=20) for name in ("Well", "Faint", "Dead")]
    for row, harm in zip(sheets, (1, 0, -5), strict=True):
        Sheet.objects.filter(pk=row.pk).update(hp=harm, dead=harm < 0)
    table.gm.post("take_starter_adventure")

    def give(words):
        dialog = play(table, "The robbers' camp", words).text
        ticked = re.findall(r'value="(\w+)"\s+checked', dialog)
        condition = re.search(r'name="condition" value="([\w-]+)"', dialog)[1]
        table.gm.post("give_to_party", "condition", sheets=ticked, condition=condition)
        return [Sheet.objects.get(pk=row.pk).hp for row in sheets]

    table.dice(1, 1, 1, 1, 1, 1)
    assert give("A breather") == [7, 6, -5]
    assert give("Not dead after all") == [7, 6, 5]
    assert not Sheet.objects.filter(dead=True)


@pytest.mark.parametrize("late", [0, 4 * 60, 16 * 60])
def test_the_wedding_comes_at_midnight_whenever_its_reminder_is_set(table, late):
    table.gm.post("take_starter_adventure")
    if late:
        table.gm.does(move_clock, late)

    play(table, "Fog on the ford", "The wedding")

    assert Reminder.objects.get().due == (48 if late == 16 * 60 else 24) * 60
    assert "00:00" in table.gm.region("reminders")


def test_the_clocks_dialog_goes_on_to_the_times_of_a_story(table):
    dialog = table.gm.get("clock_dialog").text

    jumps = re.findall(r'"count": (\d+), "span": "minutes".*?(Until \w+)', dialog)

    assert [(int(count) / 60, words) for count, words in jumps] == [
        (4, "Until noon"), (11, "Until evening"), (16, "Until midnight"), (22, "Until morning"),
    ]  # fmt: skip


def test_the_gm_is_led_to_the_first_scene_and_has_its_notes_in_a_fight(table):
    assert "Take the starter adventure" in table.gm.region("first_steps")
    table.gm.post("take_starter_adventure")
    assert "go to its first scene" in table.gm.region("first_steps")
    scene = Page.objects.get(name="Fog on the ford")
    notes = table.url("look_ahead", scene.key)
    assert notes not in table.gm.get("fight").text

    table.gm.post("go_to_scene", scene.key)

    assert table.url("adventures") not in table.gm.region("first_steps")
    assert notes in table.gm.get("fight").text
    assert notes not in table.owner.get("fight").text + table.owner.region("scene_at_hand")


def test_time_that_passes_another_way_comes_off_what_a_reminder_left(table):
    table.gm.post("set_reminder", label="Bell", count=1, span="hours")
    table.gm.does(move_clock, 5 * 60)

    table.gm.does(move_clock, 60)
    assert "Still to pass: 3 hours" in table.gm.region("results")
    table.gm.does(move_clock, 4 * 60)
    assert "Still to pass" not in table.gm.region("results")
