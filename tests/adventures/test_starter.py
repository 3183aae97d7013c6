"""The starter adventure can be played through, in both languages."""

import pytest
from django.utils import translation

from adventures.bundles.starter import starter_adventure
from adventures.scenes.queries import ways_on
from campaigns.library.kinds import starter_set
from campaigns.world.models import Page, PageKind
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
