"""Powers in the corners: turn order, shared names, and the order of what they do."""

import pytest

from campaigns.rules.refusals import Refusal
from combat.rules.deeds import Doing
from magic.rules.specs import SpellSpec
from tests.characters.powers.bouts import Bout, gifted, written
from tests.characters.rules.figures import beast, person, weapon

SWORD = weapon("sword")


def gifted_with(text, **more):
    return person(traits=gifted("gift", text), things=(SWORD,), **more)


@pytest.mark.parametrize("first", ["mira", "wolf"])
def test_a_ban_on_my_attacker_costs_one_turn_whoever_is_first(first):
    mira = gifted_with(
        "{when: am_hit, whom: other, then: [{kind: cannot}], timing: [{kind: lasts}]}"
    )
    bout = Bout(*((mira, beast()) if first == "mira" else (beast(), mira)))
    bout.passes(first == "mira")

    bout.attacks("wolf", "mira", dice=[15, 1])
    bout.passes(4)

    assert bout.lost_turns == ["wolf"]


def test_an_effect_named_after_its_trait_does_not_give_the_traits_uses_back():
    mira = gifted_with("""
        {when: use_freely, limits: [{kind: uses}],
         then: [{kind: power, when: hit, then: [{kind: temp_hp, dice: 2}]}]}""")
    bout = Bout(mira, beast())

    bout.uses("mira")

    with pytest.raises(Refusal, match="until a rest ends"):
        bout.uses("mira")


def test_a_power_that_a_trait_grants_is_not_taken_for_the_traits_own():
    mira = gifted_with("""
        {when: use_freely, then: [{kind: power, when: use, whom: other,
         then: [{kind: harm, dice: 2}]}]}""")
    bout = Bout(mira, beast())
    bout.uses("mira")

    bout.does("mira", Doing.POWER, bout.numbers("mira").powers.usable[1].key, "wolf")

    assert bout["wolf"].hp == 10


def test_a_group_attack_on_the_attacker_is_refused():
    bout = Bout(beast(), person())

    with pytest.raises(Refusal, match="Choose a target"):
        bout.does("wolf", Doing.GROUP_ATTACK, bout.numbers("wolf").attacks[0].key, "wolf")


def test_a_spell_raises_the_dead():
    spell = SpellSpec("Return", mechanics=written("[{kind: rises}, {kind: heal, dice: 2}]"))
    bout = Bout(person(), beast(), person("bran"))
    bout.suffers("bran", 30)

    bout.casts("mira", spell, "bran")

    assert (bout["bran"].hp, bout["bran"].dead) == (3, False)


def test_two_powers_of_one_trait_leave_effects_that_keep_their_own_times():
    mira = gifted_with("""
        - {kind: power, when: hit, whom: other, then: [{kind: cannot}], timing: [{kind: lasts}]}
        - {kind: power, when: hit, whom: other, then: [{kind: number, number: ac, by: -1}],
           timing: [{kind: lasts, dice: 4}]}""")
    bout = Bout(mira, beast())

    bout.attacks("mira", "wolf", dice=[15, 1])
    bout.passes()

    assert (bout.lost_turns, bout.numbers("wolf").ac.total) == (["wolf"], 9)
