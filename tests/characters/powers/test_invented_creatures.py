"""Creatures that people have invented, written as powers. `test_invented.py` counts them."""

import pytest

from campaigns.rules.refusals import Refusal
from characters.rules.hitting import Attacked
from characters.rules.specs import Attack
from combat.rules.deeds import Doing
from tests.characters.powers.bouts import Bout, gifted, partial, whole, written
from tests.characters.rules.figures import beast, d, person, weapon

SWORD = weapon("sword")
ARMED = person(hp=30, things=(SWORD,))


def foe(text, **more):
    return beast(mechanics=written(text), **more)


@whole
@pytest.mark.parametrize("first", ["mira", "wolf"])
def test_61_an_unseen_foe_takes_the_first_round_and_is_hard_to_hit(first):
    imp = foe("""
        - {kind: power, when: fight_starts, whom: foes, then: [{kind: cannot}],
           ifs: [{kind: chance, chance: {times: 5, out_of: 6}}], timing: [{kind: lasts}]}
        - {kind: power, then: [{kind: number, number: attacks_on_me, by: -4}],
           ifs: [{kind: tagged, tag: keen, negated: true}]}""")
    bran = person("bran", traits=gifted("eyes", "[{kind: tag, tag: keen}]"))
    bout = Bout(*((ARMED, bran, imp) if first == "mira" else (imp, ARMED, bran)), dice=[5])

    bout.passes(1 + (first == "wolf"))
    for key in ("mira", "bran"):
        bout.attacks(key, "wolf", dice=[2])

    assert bout.lost_turns == ["mira", "bran"]
    assert [one.bonus.total for one in bout.told(Attacked)] == [-4, 0]


@whole
@pytest.mark.parametrize(
    ("dice", "breaths"), [([1, 3, 3], {"fire"}), ([2, 2, 3, 1], {"acid", "cold"})]
)
def test_62_random_breaths_and_immunity_to_them(dice, breaths):
    breath = """
        - {kind: power, name: %(type)s, when: fight_starts, ifs: [%(ifs)s],
           then: [{kind: resistance, damage_type: %(type)s, degree: immune},
                  {kind: power, when: use, whom: chosen,
                   then: [{kind: harm, dice: 4, damage_type: %(type)s}]}]}"""
    none = "{kind: under, effect: '%s', whose: mine, negated: true}"
    one_in = "{kind: chance, chance: {times: 1, out_of: %s}}"
    picks = [
        ("fire", [one_in % 3, none % "fire, cold, acid"]),
        ("cold", [one_in % 2, none % "fire, cold, acid"]),
        ("acid", [none % "fire, cold, acid"]),
        ("lightning", [one_in % 3]),
        ("cold", [one_in % 3, none % "lightning"]),
    ]
    text = "".join(breath % {"type": t, "ifs": ", ".join(ifs)} for t, ifs in picks)
    bout = Bout(foe(text), person(), dice=dice)

    for damage_type in ("fire", "cold", "acid"):
        bout.suffers("wolf", 1, damage_type)
    bout.does("wolf", Doing.POWER, bout.numbers("wolf").powers.usable[0].key, "mira")

    assert {held.name for held in bout.numbers("wolf").powers.usable} == breaths
    assert bout.hp("wolf", "mira") == [9 + len(breaths), 6]


@whole
def test_64_a_gaze_petrifies_those_who_neither_look_away_nor_use_a_mirror():
    lizard = foe("""
        - {kind: power, name: Stone, when: turn_starts, whom: foes, unless: [{kind: save}],
           ifs: [{kind: under, effect: 'averted, mirror', negated: true}], then: [{kind: cannot}]}
        - {kind: power, whom: foes, ifs: [{kind: under, effect: averted}],
           then: [{kind: number, number: to_hit, by: -4}, {kind: number, number: ac, by: -2}]}
        - {kind: power, ifs: [{kind: under, effect: mirror}],
           then: [{kind: number, number: attacks_on_me, by: -2}]}
        - {kind: power, name: Stone, when: turn_starts, unless: [{kind: save}],
           ifs: [{kind: circumstance, circumstance: reflected}], then: [{kind: cannot}]}""")
    bout = Bout(person(), person("bran"), person("cole"), lizard)
    for key, circumstance in (("mira", "averted"), ("bran", "mirror"), ("wolf", "reflected")):
        bout.sets(key, circumstance)

    for key in ("mira", "bran"):
        bout.attacks(key, "wolf", dice=[2])
    assert bout.numbers("mira").ac.total == 8
    bout.passes(3, dice=[13, 13, 12, 12])

    assert [one.bonus.total for one in bout.told(Attacked)] == [-4, -2]
    assert bout.lost_turns == ["wolf", "cole", "wolf"]


@whole
def test_68_a_boulder_in_place_of_the_weapon():
    giant = foe("""
        {when: use, whom: other, unless: [{kind: attack_roll}], then: [{kind: harm, dice: 3d6}]}""")
    bout = Bout(giant, ARMED)

    bout.uses("wolf", "mira", dice=[15, 1, 2, 3])

    assert (bout["mira"].hp, bout.turn) == (24, (1, "mira"))


@whole
def test_69_its_peck_and_its_touch_petrify():
    hen = foe("""
        - {kind: power, when: hit, whom: other, unless: [{kind: save}],
           then: &stone [{kind: cannot}]}
        - {kind: power, when: am_hit, whom: other, unless: [{kind: save}], then: *stone,
           ifs: [{kind: made_with, weapon: bare hands}]}""")
    bout = Bout(ARMED, person("bran"), hen)

    bout.attacks("mira", "wolf", dice=[15, 1])
    bout.attacks("bran", "wolf", dice=[15, 1, 13])
    bout.attacks("wolf", "mira", dice=[15, 1, 13])

    assert bout.lost_turns == ["mira", "bran"]


@whole
@pytest.mark.parametrize(("sky", "dice", "hp"), [((), [13, 2] + [1] * 5, 23), (("sun",), [], 30)])
def test_71_spores_harm_for_six_rounds_but_not_in_sunlight(sky, dice, hp):
    bloom = foe("""
        - {kind: power, when: damaged, whom: everyone, unless: [{kind: save}],
           ifs: [{kind: circumstance, circumstance: sun, negated: true}],
           then: [{kind: harm, dice: 1d8, damage_type: poison, each_round: true}],
           timing: [{kind: lasts, dice: 6}], limits: [{kind: uses, per: day}]}
        - {kind: power, ifs: [{kind: circumstance, circumstance: sun}], then: [{kind: cannot}]}""")
    bout = Bout(ARMED, bloom, circumstances=sky)

    bout.attacks("mira", "wolf", dice=[15, 1, *dice[:2]])
    bout.passes(15, dice=dice[2:])
    bout.attacks("mira", "wolf", dice=[15, 1])

    assert (bout["mira"].hp, bool(bout.lost_turns)) == (hp, bool(sky))


@whole
def test_73_a_scalding_five_times_a_day_and_once_in_three_rounds():
    bug = foe("""
        - {kind: power, when: use, limits: [{kind: uses, times: 5, per: day}], whom: chosen,
           ifs: [{kind: under, effect: refilling, whose: mine, negated: true}],
           unless: [{kind: save, stat: dexterity, halves: true}],
           then: [{kind: harm, dice: 2d6, damage_type: fire},
                  {kind: power, name: Refilling, when: at_once, timing: [{kind: lasts, dice: 2}],
                   then: [{kind: words, text: hisses}]}]}""")
    bout = Bout(bug, ARMED)

    for _ in range(5):
        bout.uses("wolf", "mira", dice=[12, 2, 2])
        bout.passes(3)
        with pytest.raises(Refusal):
            bout.uses("wolf", "mira")
        bout.passes(2)

    assert bout["mira"].hp == 20
    with pytest.raises(Refusal, match="for today"):
        bout.uses("wolf", "mira")


@partial("only small weapons for the victim, and misses that strike the victim")
def test_74_it_clings_and_drinks_until_it_is_killed():
    bat = foe("""
        {when: hit, whom: other, timing: [{kind: source_falls}],
         then: [{kind: harm, dice: 1d4, each_round: true}, {kind: remind, text: Mind the victim.},
                {kind: power, name: Clinging, when: at_once,
                 then: [{kind: cannot, ban: attack},
                       {kind: number, number: attacks_on_me, by: 2}]}]}""")
    bout = Bout(bat, ARMED)

    bout.attacks("wolf", "mira", dice=[15, 1, 2])
    bout.attacks("mira", "wolf", dice=[9, 1, 3])
    bout.suffers("wolf", 20)

    assert (bout["mira"].hp, bout.effects("mira"), bout.reminders) == (24, [], 1)


@partial("things are not dropped, and the GM times the rounds after a rescue")
def test_75_a_scent_stops_the_living_and_a_vine_drinks():
    vine = foe("""
        - {kind: power, name: Scent, when: turn_starts, whom: foes, unless: [{kind: save}],
           ifs: [{kind: tagged, tag: living}, {kind: under, effect: scent, negated: true}],
           then: [{kind: cannot}, {kind: remind, text: Hands open.}]}
        - {kind: power, when: hit, whom: other, timing: [{kind: source_falls}],
           then: [{kind: harm, dice: 1d6, each_round: true}]}""")
    bout = Bout(vine, ARMED, dice=[13])

    bout.attacks("wolf", "mira", dice=[15, 1, 2, 3])

    assert (bout["mira"].hp, bout.lost_turns, bout.reminders) == (24, ["mira"], 1)


@partial("the trees fight on while it cannot act, and a felled one is not replaced")
def test_76_two_trees_fight_until_it_falls():
    oak = foe("""
        {when: use, timing: [{kind: source_falls}], limits: [{kind: uses, per: fight}],
         then: [{kind: summon, name: Tree, dice: 2},
               {kind: remind, text: They stop when it does.}]}""")
    bout = Bout(oak, ARMED)

    bout.uses("wolf")
    assert [one.name for one in bout.battle.present()] == ["Wolf", "Tree", "Tree 2", "Mira"]
    bout.suffers("wolf", 20)

    assert ([one.name for one in bout.battle.present()], bout.reminders) == (["Wolf", "Mira"], 1)


@whole
def test_77_a_deadly_bite_and_a_web():
    spider = foe("""
        - {kind: power, when: hit, whom: other, unless: [{kind: save, modifier: -2}],
           then: [{kind: struck_down, fate: dies}]}
        - {kind: power, name: Web, when: use_freely, whom: other, timing: [{kind: shake_off}],
           then: [{kind: cannot, ban: attack}, {kind: cannot, ban: cast}]}""")
    bout = Bout(ARMED, spider)

    bout.uses("wolf", "mira", name="Web")
    with pytest.raises(Refusal, match="Web"):
        bout.attacks("mira", "wolf")
    bout.passes(dice=[12])
    assert bout.effects("mira") == []
    bout.attacks("wolf", "mira", dice=[15, 1, 11])

    assert bout["mira"].dead


@whole
@pytest.mark.parametrize(("dice", "hp"), [([15, 1, 3, 4], 21), ([2], 29)])
def test_79_two_paws_on_one_victim_crush(dice, hp):
    hug = """
        {when: hit, whom: other, ifs: [{kind: nth}, {kind: made_with, weapon: paw}],
         then: [{kind: harm, dice: 2d8}]}"""
    bout = Bout(foe(hug, attack=Attack("paw", d("1-3"), count=2), attacks_per_round=2), ARMED)

    bout.attacks("wolf", "mira", dice=[15, 1])
    bout.attacks("wolf", "mira", dice=dice)

    assert bout["mira"].hp == hp


@partial("whoever resists fire takes half, and not nothing")
def test_80_its_heat_burns_everyone_each_round():
    serpent = foe("""
        - {kind: resistance, damage_type: fire, degree: immune}
        - {kind: power, when: turn_starts, whom: everyone,
           then: [{kind: harm, dice: 1d8, damage_type: fire}]}
        - {kind: power, when: fight_starts, then: [{kind: remind, text: Spare the fireproof.}]}""")
    bran = person("bran", traits=gifted("hide", "[{kind: resistance, damage_type: fire}]"))
    bout = Bout(serpent, ARMED, bran, beast("rat"), dice=[6])

    bout.suffers("wolf", 5, "fire")

    assert (bout.hp("wolf", "mira", "bran", "rat"), bout.reminders) == ([12, 24, 7, 6], 1)
