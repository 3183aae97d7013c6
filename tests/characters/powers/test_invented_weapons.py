"""Weapons that people have invented, written as powers. `test_invented.py` counts them."""

import pytest

from campaigns.rules.refusals import Refusal
from characters.rules.health import Damaged
from characters.rules.hitting import Attacked
from characters.rules.sheet import Side
from tests.characters.powers.bouts import Bout, partial, whole, written
from tests.characters.rules.figures import beast, person, weapon


def wielding(text, **more):
    return person(things=(weapon("blade", "1-6", *written(text)),), **more)


@whole
def test_25_a_weapon_that_improves_with_each_miss():
    die = """
        - {kind: power, when: hit, ifs: [{kind: counter, counter: spite, least: %s}],
           then: [{kind: extra_damage}]}"""
    mira = wielding(
        """
        - {kind: number, number: to_hit, by: -3, scale: &spite {measure: counter, counter: spite}}
        - {kind: number, number: damage, by: -3, scale: *spite}
        - {kind: power, when: miss, then: [{kind: counter, counter: spite, most: 6}]}
        - {kind: power, when: hit, ifs: [{kind: counter, counter: spite, least: 4}],
           then: [{kind: counter, counter: spite, how: lose, dice: 6}]}"""
        + "".join(die % least for least in (4, 5, 6))
    )
    bout = Bout(mira, beast(hp=30))

    for dice in [[1]] * 5 + [[15, 1, 4, 5], [1]]:
        bout.attacks("mira", "wolf", dice=dice)
        bout.passes()

    assert [one.bonus.total for one in bout.told(Attacked)] == [-3, -2, -1, 0, 1, 2, -3]
    assert bout["wolf"].hp == 30 - (1 + 2 + 4 + 5)


@partial("it lasts by the whole damage, not by the die alone")
def test_28_a_cut_takes_a_living_foe_over_for_some_turns():
    mira = wielding("""
        {when: hit, whom: other, ifs: [{kind: tagged, tag: living}], unless: [{kind: save}],
         then: [{kind: turned}, {kind: remind, text: Simple orders only.}], limits: [{kind: uses}],
         timing: [{kind: lasts, dice: 0, scale: {measure: damage}}]}""")
    bout = Bout(mira, beast())

    bout.attacks("mira", "wolf", dice=[15, 2, 13])
    bout.passes(2)
    assert (bout["wolf"].side, bout.reminders) == (Side.PARTY, 1)
    bout.passes()

    assert bout["wolf"].side is Side.FOES


@whole
@pytest.mark.parametrize(("tag", "dice", "lost"), [("drainer", [13], ["wolf"]), ("beast", [], [])])
def test_29_a_sword_stuns_one_sort_of_monster(tag, dice, lost):
    mira = wielding("""
        {when: hit, whom: other, ifs: [{kind: tagged, tag: drainer}], unless: [{kind: save}],
         then: [{kind: cannot}], timing: [{kind: lasts}]}""")
    bout = Bout(mira, beast(mechanics=written(f"[{{kind: tag, tag: {tag}}}]")))

    bout.attacks("mira", "wolf", dice=[15, 1, *dice])
    bout.passes()

    assert bout.lost_turns == lost


@partial("no “if” asks whether the target is weak to fire")
@pytest.mark.parametrize(("ticked", "dealt"), [((), ("physical", 3)), (("lit",), ("fire", 6))])
def test_33_a_lit_sword_deals_fire(ticked, dealt):
    mira = wielding("""
        {when: hit, ifs: [{kind: circumstance, circumstance: lit}],
         then: [{kind: retype}, {kind: remind, text: One more if it dreads fire.}]}""")
    hide = written("[{kind: resistance, damage_type: fire, degree: vulnerable}]")
    bout = Bout(mira, beast(mechanics=hide))

    bout.attacks("mira", "wolf", ticked=ticked, dice=[15, 3])

    assert [(one.damage_type, one.amount) for one in bout.told(Damaged)] == [dealt]
    assert bout.reminders == len(ticked)


@whole
def test_34_a_felling_stores_one_better_roll():
    mira = wielding("""
        - {kind: power, when: fell, then: [{kind: counter, counter: swing, most: 1}]}
        - {kind: power, name: Swing, then: [{kind: roll_twice}],
           limits: [{kind: counter_cost, counter: swing}, {kind: ticked}]}""")
    bout = Bout(mira, beast("rat", hp=1), beast())
    ticked = (bout.power("mira", "Swing"),)
    bout.attacks("mira", "rat", dice=[15, 2])
    bout.passes()

    bout.attacks("mira", "wolf", ticked=ticked, dice=[2, 18, 3])
    bout.passes()

    assert bout["wolf"].hp == 9
    with pytest.raises(Refusal, match="counter is too low"):
        bout.attacks("mira", "wolf", ticked=ticked)


@whole
def test_37_a_staff_spends_charges_on_several_spells_or_is_snapped_for_those_left():
    mira = wielding("""
        - {kind: power, ifs: [{kind: counter, counter: snapped, negated: true}],
           then: [{kind: number, number: to_hit, by: 2}, {kind: number, number: damage, by: 2}]}
        - {kind: power, name: Wake, when: use_freely, limits: [{kind: charges, charges: 1}],
           then: [{kind: counter, counter: sparks, dice: 4}]}
        - {kind: power, name: Blast, when: use, whom: chosen, then: [{kind: harm, dice: 6d6}],
           limits: &spark [{kind: counter_cost, counter: sparks}]}
        - {kind: power, name: Call, when: use, then: [{kind: summon, name: Gust}], limits: *spark}
        - kind: power
          name: Snap
          when: use
          then:
          - &burst {kind: power, when: at_once,
             unless: [{kind: save, stat: dexterity, halves: true}],
              then: [{kind: harm, dice: 1d6,
                    scale: {measure: counter, counter: sparks, times: true}}]}
          - {<<: *burst, whom: everyone}
          - {kind: counter, counter: sparks, how: lose, dice: 4}
          - {kind: counter, counter: snapped}""")
    bout = Bout(mira, beast(hp=20))

    bout.uses("mira", name="Wake")
    bout.uses("mira", "wolf", name="Blast", dice=[1] * 6)
    bout.passes()
    bout.uses("mira", name="Call")
    bout.passes(2)
    bout.attacks("mira", "wolf", dice=[9, 1])
    bout.passes(2)
    bout.uses("mira", name="Snap", dice=[12, 2, 2, 13, 13, 2, 2])
    bout.passes(2)
    with pytest.raises(Refusal, match="counter is too low"):
        bout.uses("mira", "wolf", name="Blast")
    bout.attacks("mira", "wolf", dice=[9])

    assert [one.hp for one in bout.battle.present()] == [8, 4, 7]


@whole
def test_40_a_turn_of_defence_buys_one_riposte():
    mira = wielding("""
        - {kind: power, name: Guard, when: use, then: [{kind: words, text: ready}],
           timing: [{kind: until, moment: turn_starts}]}
        - {kind: power, when: am_missed, ifs: [{kind: under, effect: guard, whose: mine}],
           then: [{kind: free_attack}, {kind: cure, effect: guard}]}""")
    bout = Bout(mira, beast(attacks_per_round=2))

    bout.uses("mira")
    bout.attacks("wolf", "mira", dice=[1, 15, 5])
    bout.attacks("wolf", "mira", dice=[1])

    assert bout["wolf"].hp == 7
