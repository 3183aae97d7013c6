"""Invented creatures that are hard to kill, as powers. `test_invented.py` counts them."""

import pytest

from campaigns.rules.refusals import Refusal
from characters.rules.hitting import Attacked
from characters.rules.mechanics import DamageType
from magic.rules.specs import SpellSpec
from tests.characters.powers.bouts import Bout, gifted, partial, whole, written
from tests.characters.rules.figures import beast, person, weapon

SWORD = weapon("sword")
RUNED = weapon("runed", "1-6", *written("[{kind: tag, tag: magic}]"))
ARMED = person(hp=30, things=(SWORD, RUNED))
PROOF = """
        - {kind: power, then: [{kind: withstands, degree: immune}],
           ifs: [{kind: blow_tag, tag: magic, negated: true},
                 {kind: blow_type, damage_type: physical}]}"""
REGROWS = """
        - {kind: heal, dice: 1, each_round: true}
        - {kind: power, name: Mending, when: fall, timing: [{kind: lasts, dice: 2d6}],
           ifs: [{kind: blow_tag, tag: 'fire, acid', negated: true}],
           then: [{kind: power, when: runs_out, then: [{kind: rises}],
                   ifs: [{kind: circumstance, circumstance: burnt, negated: true}]}]}"""


def foe(text, **more):
    return beast(mechanics=written(text), **more)


@whole
def test_63_it_regrows_all_but_burns_and_rises_unless_burnt_down():
    scars = """
        - {kind: power, name: Scars, when: damaged, ifs: [{kind: blow_tag, tag: 'fire, acid'}],
           then: [{kind: number, number: max_hp, by: -1, scale: {measure: damage, times: true}}],
           timing: [{kind: adds_up}]}"""
    bout = Bout(person(), foe(REGROWS + scars))

    bout.suffers("wolf", 1)
    for damage_type in ("fire", "acid"):
        bout.suffers("wolf", 2, damage_type)
    bout.passes(6)
    assert bout["wolf"].hp == 8
    bout.suffers("wolf", 20, dice=[1, 1])
    bout.passes()
    assert bout["wolf"].dead
    bout.passes()
    assert bout["wolf"].hp == 1
    bout.suffers("wolf", 2, "fire")
    bout.passes(13)

    assert bout["wolf"].dead


@whole
def test_65_its_wounds_do_not_heal_and_only_fire_and_magic_harm_it():
    mummy = foe(
        PROOF
        + """
        - {kind: power, ifs: [{kind: blow_tag, tag: magic},
           {kind: blow_type, damage_type: physical}],
           then: [{kind: withstands}]}
        - {kind: resistance, damage_type: fire, degree: vulnerable}
        - {kind: power, when: hit, whom: other,
           then: [{kind: cannot, ban: be_healed}, {kind: tag, tag: disease}]}"""
    )
    heal = "{kind: heal, dice: 1}"
    cure = f"[{{kind: cure, effect: disease}}, {heal}]"
    bout, seen = Bout(mummy, ARMED), []

    bout.attacks("wolf", "mira", dice=[15, 3])
    for text in (f"[{heal}]", cure):
        bout.casts("mira", SpellSpec("Balm", mechanics=written(text)), "mira")
        seen.append(bout["mira"].hp)
        bout.passes()
    for using in ("sword", "runed"):
        bout.attacks("mira", "wolf", using=using, dice=[15, 6])
        seen.append(bout["wolf"].hp)
        bout.passes()
    bout.suffers("wolf", 2, "fire")

    assert [*seen, bout["wolf"].hp] == [27, 28, 12, 9, 5]


@whole
def test_66_a_flame_a_daily_wall_and_a_second_form():
    prince = foe(
        PROOF
        + """
        - {kind: power, name: Flame, when: use, whom: other, unless: [{kind: attack_roll}],
           then: [{kind: harm, dice: 1d8, damage_type: fire}]}
        - {kind: power, name: Wall, when: use, limits: [{kind: uses, per: day}],
           timing: [{kind: lasts, dice: 10}],
           then: [{kind: power, when: am_hit, whom: other,
                   then: [{kind: harm, dice: 2, damage_type: fire}]}]}
        - {kind: power, name: Pillar, when: use, timing: [{kind: lasts, dice: 3}],
           then: [{kind: form, name: Pillar, mechanics: [{kind: natural_attack, name: blaze}]}]}"""
    )
    bout = Bout(prince, ARMED)

    bout.uses("wolf", "mira", name="Flame", dice=[15, 8])
    bout.passes()
    bout.uses("wolf", name="Wall")
    bout.attacks("mira", "wolf", dice=[15, 6])
    with pytest.raises(Refusal, match="for today"):
        bout.uses("wolf", name="Wall")
    bout.uses("wolf", name="Pillar")

    assert bout.hp("wolf", "mira") == [12, 20]
    assert [one.attack.name for one in bout.numbers("wolf").attacks] == ["blaze"]


@partial("levels never drop, so the touch lowers maximum HP and the attack roll")
def test_67_a_draining_touch_and_a_mind_that_spells_miss():
    wight = foe(
        PROOF
        + """
        - {kind: immune_to, tag: 'sleep, charm, paralysis'}
        - {kind: power, when: hit, whom: other, timing: [{kind: adds_up}],
           then: [{kind: number, number: max_hp, by: -4}, {kind: number, number: to_hit, by: -1},
                  {kind: remind, text: A level is lost.}]}"""
    )
    hold = SpellSpec("Hold", mechanics=written("[{kind: cannot}, {kind: tag, tag: paralysis}]"))
    bout = Bout(wight, ARMED)

    bout.attacks("wolf", "mira", dice=[15, 1])
    bout.casts("mira", hold, "wolf")
    bout.attacks("wolf", "mira", dice=[15, 1])

    assert (bout.numbers("mira").max_hp.total, bout.reminders) == (22, 2)


@partial("the halves do not share its HP, and cold stops it for one round only")
def test_70_weapons_split_it_and_cold_stops_it():
    ooze = foe("""
        - {kind: power, ifs: [{kind: blow_tag, tag: 'physical, lightning, cold'}],
           then: [{kind: withstands, degree: immune}]}
        - {kind: power, when: am_hit, ifs: [{kind: blow_tag, tag: 'physical, lightning'}],
           then: [{kind: summon, name: Half, hp: 6}, {kind: remind, text: Share the HP.}]}
        - {kind: power, when: am_hit, ifs: [{kind: blow_type, damage_type: cold}],
           then: [{kind: cannot}], timing: [{kind: lasts}]}""")
    bran = person("bran", things=(weapon("icicle", damage_type=DamageType.COLD),))
    bout = Bout(ARMED, bran, ooze)

    bout.attacks("mira", "wolf", dice=[15, 6])
    bout.attacks("bran", "wolf", dice=[15, 6])

    assert [one.hp for one in bout.battle.present()[2:]] == [12, 6]
    assert (bout.lost_turns, bout.reminders) == (["wolf"], 1)


@whole
def test_72_the_first_attack_on_it_misses_and_later_ones_are_harder():
    cat = foe("""
        - {kind: power, then: [{kind: deflects}],
           ifs: [&fooled {kind: tagged, tag: 'undead, mindless', negated: true},
                 &fresh {kind: under, effect: wiser, negated: true}]}
        - {kind: power, name: Wiser, when: am_missed, whom: other, ifs: [*fresh],
           then: [{kind: words, text: knows the trick}], timing: [{kind: source_falls}]}
        - {kind: power, ifs: [*fooled], then: [{kind: number, number: attacks_on_me, by: -2}]}""")
    bones = person("bones", traits=gifted("dead", "[{kind: tag, tag: undead}]"))
    bout = Bout(ARMED, bones, cat)

    bout.attacks("mira", "wolf", dice=[20])
    bout.attacks("bones", "wolf", dice=[11, 1])
    bout.passes()
    bout.attacks("mira", "wolf", dice=[13, 1])

    seen = [(one.hit, one.bonus.total) for one in bout.told(Attacked)]
    assert seen == [(False, -2), (True, 0), (True, -2)]


@whole
@pytest.mark.parametrize(("burnt", "hp"), [(False, 2), (True, -9)])
def test_78_it_heals_and_rises_unless_it_is_burnt(burnt, hp):
    bout = Bout(person(), foe(REGROWS))

    bout.suffers("wolf", 21, dice=[1, 1])
    if burnt:
        bout.sets("wolf", "burnt")
    bout.passes(3)

    assert bout["wolf"].hp == hp
