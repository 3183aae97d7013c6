"""Which emblem a creature gets."""

from pathlib import Path

import pytest
from django.conf import settings

from campaigns.faces.queries import emblem_face
from campaigns.library.kinds import starter_set
from campaigns.library.shelves import SHELVES
from characters.rules.emblems import EMBLEMS, UNKNOWN_KIND
from characters.rules.powers.results import Tag
from combat.bestiary.emblems import EMBLEM_NAMES
from combat.fights.models import FoesShown
from combat.kinds import CREATURE
from combat.rules.creatures import CreatureSpec
from combat.rules.encounters import Group
from tests.campaigns.core.forms import as_sent
from tests.combat.fights.arena import Arena, fighter


def test_every_emblem_is_drawn_and_named():
    drawn = {file.stem for file in Path(settings.STATICFILES_DIRS[0], "emblems").iterdir()}

    assert drawn == set(EMBLEMS) == set(EMBLEM_NAMES)


def test_starter_creatures_have_fitting_emblems_by_either_name_or_by_key():
    english, russian = (
        {key: spec.shown_emblem() for key, spec in starter_set(CREATURE, language).items()}
        for language in ("en", "ru")
    )
    renamed = {key: CreatureSpec("Fluffy", 1, 1).shown_emblem(key) for key in english}

    assert english == russian == renamed
    assert UNKNOWN_KIND not in english.values()
    assert len(set(english.values())) >= 36


@pytest.mark.parametrize(
    ("name", "tag", "emblem"),
    [
        ("Giant Wolf Spider 2", "", "spider"),
        ("Goblins", "", "goblin"),
        ("Скелет-лучник", "", "skull"),
        ("Пёс", "", "wolf"),
        ("Pirate", "", "bandit"),
        ("Catoblepas", "", UNKNOWN_KIND),
        ("Навь", "Нежить", "skull"),
        ("Wolf", "undead", "wolf"),
    ],
)
def test_any_other_goes_by_whole_words_of_its_name_and_then_by_its_tags(name, tag, emblem):
    spec = CreatureSpec(name, 1, 1, mechanics=(Tag(tag),) if tag else ())

    assert spec.shown_emblem() == emblem


def test_an_emblem_that_this_release_lacks_gives_way_to_the_name():
    assert CreatureSpec("Wolf", 1, 1, emblem="sphinx").shown_emblem() == "wolf"


def test_the_emblem_chosen_in_the_editor_reaches_players_who_know_only_the_name(table):
    wolf = starter_set(CREATURE, "en")["wolf"]
    sent = as_sent(SHELVES["creature"].form(table.gm.viewer, start=wolf).render()).dict()
    fighter(table)

    refused = table.gm.post("save_entry", "creature", "wolf", **sent | {"emblem": "x", "seen": 1})
    table.gm.post("save_entry", "creature", "wolf", **sent | {"emblem": "cat", "seen": 1})
    Arena(table, groups=[Group("wolf")], shown=FoesShown.NOTHING)

    assert 'data-field="emblem"' in refused.text
    fight = table.owner.get("fight").text
    assert emblem_face("cat").source in fight
    assert emblem_face("wolf").source not in fight
