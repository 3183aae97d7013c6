"""The GM's guide, and the ways to it."""

import re

import pytest
from django.utils import translation

from campaigns.rules.house_rules import HouseRules
from characters.guide.text import running_chapters


@pytest.mark.parametrize("route", ["home", "members", "proposals", "world", "bestiary", "fight"])
def test_a_screen_leads_its_gm_to_a_chapter(table, route):
    (chapter,) = re.findall(rf"{table.url('gm_guide')}#(\w+)", table.gm.get(route).text)

    assert f'id="{chapter}"' in table.gm.get("gm_guide").text


@pytest.mark.parametrize("route", ["home", "proposals", "world", "fight", "guide"])
def test_a_player_is_not_led_there(table, route):
    assert table.url("gm_guide") not in table.owner.get(route).text


def test_each_button_that_it_names_has_those_words_in_russian_too():
    def sentences():
        return [rule.text for one in running_chapters(HouseRules()) for rule in one.rules]

    english = sentences()
    with translation.override("ru"):
        named = [
            (translation.gettext(name), russian)
            for sentence, russian in zip(english, sentences(), strict=True)
            for name in re.findall("“(.+?)”", sentence)
        ]

    # The starter adventure's name is translated in its own file.
    buttons = [(name, text) for name, text in named if not name.isascii()]
    assert len(buttons) > 15
    assert [(name, text) for name, text in buttons if f"«{name}" not in text] == []
