"""How powers, and the effects that they leave, read on a sheet and in a fight."""

import pytest
from django.utils import translation

from campaigns.rules.house_rules import HouseRules
from characters.powers.text.sentences import mechanics_lines, mechanics_text
from combat.rules.deeds import Doing
from tests.characters.powers import gifts
from tests.characters.powers.bouts import written
from tests.combat.fights.arena import Arena, fighter, foe


@pytest.mark.parametrize(
    ("timing", "words"),
    [
        ("{kind: shake_off, stat: strength}", "until a STR check is passed at the end of a turn"),
        ("{kind: lasts, dice: 3}, {kind: source_falls}", "rounds or until its source falls"),
    ],
)
def test_an_effect_says_what_else_would_end_it(table, timing, words):
    web = f"{{when: use, whom: chosen, then: [{{kind: cannot, ban: cast}}], timing: [{timing}]}}"
    mira = fighter(table, traits=gifts.traits(Web=web))
    fighter(table, "Bran", player=table.other)
    arena = Arena(table, foe())

    arena.does("Mira", Doing.POWER, gifts.power_key(mira, "Web"), "Bran")

    for region in ("fight_turn", f"sheet:{arena['Bran'].key}"):
        assert words in table.other.region(region)
        assert "until removed" not in table.other.region(region)


@pytest.mark.parametrize(
    ("language", "words"),
    [("en", "“undead”, “animal” or “гоблин”"), ("ru", "«нежить», «зверь» или «гоблин»")],
)
def test_a_usual_tag_is_shown_in_the_readers_language(language, words):
    immune = written("[{kind: immune_to, tag: 'нежить, animal, гоблин'}]")

    with translation.override(language):
        assert words in mechanics_text(immune, HouseRules())


def test_each_power_of_a_trait_has_its_own_line_and_a_secret_one_has_none():
    plain = "{kind: stat, stat: strength, by: 1}, {kind: number, number: damage, by: 2}"
    held = (*written(gifts.WARD), *written(f"[{plain}]"), *written(gifts.CURSE))

    lines = mechanics_lines(held, HouseRules())

    assert [line[:17] for line in lines] == ["STR +1; Damage +2", "As my action, I g"]
