"""Every recipe of the editor's gallery is sound, in both languages, and changes a fight."""

import re
from random import Random

import pytest
from pydantic import TypeAdapter

from campaigns.library.kinds import written_in
from campaigns.rules.dice import RandomRoller
from campaigns.rules.house_rules import HouseRules
from characters.powers.recipes import FILE, Recipe, gallery
from characters.rules.powers.flaws import flaw_of
from characters.rules.powers.power import Power, parts_in
from characters.rules.powers.uses import PowerUsed
from combat.rules.sparring import SparringNames, spar
from magic.rules.specs import SpellSpec
from tests.characters.powers.bouts import Bout
from tests.characters.powers.starters import Starter
from tests.characters.rules.figures import beast, person

NAMES = SparringNames("Mira", "Bran", "Dummy", "Sword", "The recipe")


@pytest.mark.parametrize(("language", "foreign"), [("en", "[а-я]"), ("ru", "[a-z]")])
def test_the_wishes_differ_and_are_in_the_readers_language(language, foreign):
    wishes = [recipe.wish for recipe in gallery(language).values()]

    assert len(set(wishes)) == len(wishes) >= 30
    assert not re.search(foreign, "".join(wishes), re.IGNORECASE)


@pytest.mark.parametrize("language", ["en", "ru"])
def test_no_recipe_has_a_mistyped_field_or_a_flaw(language):
    plain = written_in(FILE, language)

    for key, recipe in (
        TypeAdapter(dict[str, Recipe]).validate_python(plain, extra="forbid").items()
    ):
        powers = [part for part in parts_in((recipe.power,)) if isinstance(part, Power)]
        assert {flaw_of(power) for power in powers} == {None}, key


@pytest.mark.parametrize("key", [key for key in gallery("en") if key != "cure"])
def test_trying_a_recipe_shows_it_at_work(key):
    power = gallery("en")[key].power
    idle = Power(power.when, whom=power.whom, ifs=power.ifs)

    def log(of, seed):
        return [
            fact
            for fact in spar(of, NAMES, HouseRules(), RandomRoller(Random(seed)))
            if not isinstance(fact, PowerUsed)
        ]

    assert any(log(power, seed) != log(idle, seed) for seed in range(40))


def test_the_cure_ends_poison_and_disease_and_nothing_else():
    bout = Bout(person(), beast())
    for condition in ("poisoned", "chilled", "drunk"):
        Starter("en").afflict(bout, "mira", condition)

    bout.casts("mira", SpellSpec("Cure", mechanics=(gallery("ru")["cure"].power,)), "mira")

    assert bout.effects("mira") == ["Drunk"]
