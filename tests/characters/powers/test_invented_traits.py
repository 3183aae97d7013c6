"""Traits that people have invented, written as powers. `test_invented.py` counts them."""

import pytest

from campaigns.rules.dice import ScriptedRoller
from campaigns.rules.house_rules import HouseRules
from campaigns.rules.refusals import Refusal
from characters.rules.checks import Checked
from characters.rules.hitting import Attacked
from characters.rules.powers.weighing import MayRollAgain
from characters.rules.scene import Scene
from combat.rules import roster
from combat.rules.deeds import Doing
from combat.rules.order import InitiativeRolled
from magic.rules.specs import SpellSpec
from tests.characters.powers.bouts import Bout, gifted, partial, whole, written
from tests.characters.rules.figures import beast, person, skill, weapon

SWORD = weapon("sword")
UNDEAD = written("[{kind: tag, tag: undead}]")


def gifted_with(text, **more):
    return person(traits=gifted("gift", text), **more)


@partial("enchanted things keep their magic")
def test_01_a_last_resort_kills_its_user_the_undead_and_whoever_fails():
    mira = gifted_with("""
        when: use
        then:
        - {kind: power, when: at_once, whom: everyone, then: [{kind: cure, effect: magic}]}
        - {kind: power, when: at_once, whom: everyone, ifs: [{kind: tagged, tag: undead}],
           then: [&die {kind: struck_down, fate: dies}]}
        - {kind: power, when: at_once, whom: everyone, unless: [{kind: save}], then: [*die],
           ifs: [&alive {kind: tagged, tag: living},
                 {kind: circumstance, circumstance: deaf, whose: others, negated: true}]}
        - {kind: power, when: at_once, whom: everyone, unless: [{kind: save, modifier: 10}],
           then: [*die], ifs: [*alive, {kind: circumstance, circumstance: deaf, whose: others}]}
        - {kind: remind, text: Things lose their enchantments.}
        - *die""")
    bout = Bout(mira, person("bran"), beast("ghost", mechanics=UNDEAD), beast())
    bout.sets("wolf", "deaf")

    bout.uses("mira", dice=[13, 20])

    assert [one.key for one in bout.battle.present() if not one.dead] == ["wolf"]
    assert bout.reminders == 1


@whole
def test_02_a_curse_on_the_checks_of_a_chosen_stat():
    curse = """
        - {kind: power, name: %s, when: use, whom: other, unless: [{kind: save, stat: wisdom}],
           timing: [{kind: lasts, span: hours, dice: 8}],
           limits: [{kind: charges, charges: 1, restored: 1}],
           then: [{kind: power, ifs: [{kind: check_stat, stat: %s}],
                   then: [{kind: roll_twice, rolls: checks, worse: true}]}]}"""
    stats = ("strength", "dexterity", "wisdom", "constitution", "intelligence")
    bout = Bout(gifted_with("".join(curse % (stat, stat) for stat in stats)), beast())

    bout.uses("mira", "wolf", name="strength", dice=[13])
    bout.does("wolf", Doing.STAT, "strength", dice=[2, 19])
    with pytest.raises(Refusal, match="charges"):
        bout.uses("mira", "wolf", name="wisdom")
    bout.passes()
    bout.does("wolf", Doing.STAT, "wisdom", dice=[2])

    assert [one.passed for one in bout.told(Checked)] == [False, False, True]
    assert bout["wolf"].build.effects[0].duration.minutes == 8 * 60


@whole
def test_03_one_pool_of_uses_for_a_stronger_breath_or_a_dive():
    mira = gifted_with(
        """
        - {kind: power, when: use, whom: chosen, then: [{kind: harm, dice: 2d6}]}
        - {kind: power, name: Roar, when: use, whom: chosen, then: [{kind: harm, dice: 2d10}],
           limits: [&pool {kind: charges, charges: 2, restored: 2}]}
        - {kind: power, name: Dive, when: use_freely, limits: [*pool],
           timing: [{kind: lasts}, {kind: until, moment: hit}],
           then: [{kind: extra_damage, dice: 1d10},
                  {kind: power, ifs: [{kind: circumstance, circumstance: falling}],
                   then: [{kind: withstands, degree: immune}]}]}""",
        things=(SWORD,),
    )
    bout = Bout(mira, beast(hp=40))

    bout.uses("mira", "wolf", name="Roar", dice=[10, 9])
    bout.passes()
    bout.uses("mira", name="Dive")
    bout.sets("mira", "falling")
    bout.suffers("mira", 9)
    bout.attacks("mira", "wolf", dice=[15, 1, 10])

    assert (bout.hp("mira", "wolf"), bout.effects("mira")) == ([10, 10], ["falling"])
    with pytest.raises(Refusal, match="charges"):
        bout.uses("mira", name="Dive")


@whole
def test_04_a_trait_lifts_the_penalty_of_a_race():
    race = gifted(
        "cave folk",
        """
        {ifs: [{kind: circumstance, circumstance: sun},
               {kind: tagged, tag: tanned, whose: mine, negated: true}],
         then: [{kind: number, number: to_hit, by: -2}]}""",
    )
    tan = gifted("tan", "[{kind: tag, tag: tanned}, {kind: skill, skill: spot, by: 3}]")
    mira = person(traits=race + tan, skills=(skill("spot", 4),))
    bout = Bout(mira, person("bran", traits=race), beast(), circumstances=("sun",))

    for key in ("mira", "bran"):
        bout.attacks(key, "wolf", dice=[2])

    assert [one.bonus.total for one in bout.told(Attacked)] == [0, -2]
    assert bout.numbers("mira").skills["spot"].value.total == 7


@whole
def test_06_coins_once_a_day_for_the_penniless():
    mira = gifted_with("""
        {when: use_freely, ifs: [{kind: circumstance, circumstance: broke}],
         then: [{kind: coins, dice: 1d10}], limits: [{kind: uses, per: day}]}""")
    bout = Bout(mira, beast())

    with pytest.raises(Refusal, match="does not hold"):
        bout.uses("mira")
    bout.uses("mira", ticked=("broke",), dice=[7])
    with pytest.raises(Refusal, match="for today"):
        bout.uses("mira", ticked=("broke",))
    bout.scene.day += 1
    bout.uses("mira", ticked=("broke",), dice=[1])

    assert bout["mira"].coins == 8


@whole
def test_07_a_bite_whose_damage_becomes_temporary_hp_once_a_rest():
    mira = gifted_with(
        """
        - {kind: natural_attack, name: bite}
        - {kind: power, when: hit, ifs: [{kind: made_with, weapon: bite}], limits: [{kind: uses}],
           then: [{kind: temp_hp, dice: 0, scale: {measure: damage}}]}""",
        stats={"strength": 17},
    )
    bout = Bout(mira, beast(hp=30))

    for die in (3, 6):
        bout.attacks("mira", "wolf", dice=[15, die])
        bout.passes()

    assert (bout["mira"].temp_hp, bout["wolf"].hp) == (5, 17)


@partial("a 1 on a damage die does not count as 2")
def test_08_spells_turn_cold_for_mana_and_pierce_resistance():
    mira = gifted_with("""
        - {kind: power, name: Chill, when: cast, then: [{kind: retype, damage_type: cold}],
           ifs: [{kind: blow_tag, tag: 'fire, acid, lightning'}],
           limits: [{kind: mana_cost}, {kind: ticked}]}
        - {kind: power, when: cast, ifs: [{kind: blow_type, damage_type: cold}],
           then: [{kind: pierces}, {kind: remind, text: Ones count as twos.}]}""")
    hide = written("""[{kind: resistance, damage_type: cold},
                       {kind: resistance, damage_type: fire, degree: immune}]""")
    flame = SpellSpec("Flame", mechanics=written("[{kind: harm, dice: 6, damage_type: fire}]"))
    bout = Bout(mira, beast(mechanics=hide))

    bout.casts("mira", flame, "wolf", ticked=(bout.power("mira", "Chill"),))

    assert (bout["wolf"].hp, bout["mira"].mana, bout.reminders) == (6, 8, 1)


@partial("the GM deals the death if no healing comes in time")
def test_09_a_mortal_wound_leaves_a_round_for_healing():
    mira = gifted_with("""
        {when: fall, limits: [{kind: uses, per: fight}], timing: [{kind: lasts}],
         then: [{kind: rises}, {kind: cannot},
                {kind: power, when: runs_out, then: [{kind: remind, text: Healed or dead.}]}]}""")
    bout = Bout(beast(), mira)

    bout.suffers("mira", 30)
    assert bout["mira"].hp == 1
    bout.passes()

    assert (bout.lost_turns, bout.reminders) == (["mira"], 1)


@partial("temporary HP go with the next rest, not at a stated hour")
def test_10_no_sleep_and_temporary_hp_by_the_moon():
    ward = """
        - {kind: power, name: %s, when: use_freely,
           limits: [{kind: charges, charges: 1, restored: 1}],
           ifs: [{kind: circumstance, circumstance: full moon, negated: %s}],
           then: [{kind: temp_hp, dice: %s, scale: {measure: modifier, stat: wisdom}},
                  {kind: remind, text: Gone by morning.}]}"""
    text = ward % ("Dim", "true", "1d6") + ward % ("Bright", "false", "1d10")
    mira = gifted_with(text + "\n        - {kind: immune_to, tag: sleep}", stats={"wisdom": 17})
    sleep = SpellSpec(
        "Doze", cost=0, mechanics=written("[{kind: cannot}, {kind: tag, tag: sleep}]")
    )
    bout = Bout(beast(), mira, circumstances=("full moon",))

    bout.casts("wolf", sleep, "mira")
    bout.uses("mira", name="Bright", dice=[9])

    assert (bout.effects("mira"), bout["mira"].temp_hp, bout.reminders) == ([], 11, 1)


@partial("matching dice and tables of mishaps are left to the table")
def test_11_free_magic_once_a_round_at_a_risk():
    mira = gifted_with("""
        {when: use_freely, whom: other, limits: [{kind: uses, per: round}],
         then: [{kind: harm, dice: 1d6},
                {kind: power, when: at_once, ifs: [{kind: chance, chance: {times: 13, out_of: 18}}],
                 then: [{kind: remind, text: Something goes wrong.}]}]}""")
    bout = Bout(mira, beast())

    bout.uses("mira", "wolf", dice=[4, 13])

    assert (bout["wolf"].hp, bout["mira"].mana, bout.reminders) == (8, 10, 1)
    with pytest.raises(Refusal, match="this round"):
        bout.uses("mira", "wolf")


@whole
@pytest.mark.parametrize(
    ("mana", "ticked", "held"),
    [(3, (), False), (4, (), True), (3, ("salt",), True), (1, ("name",), False),
     (1, ("salt", "name"), True)],
)  # fmt: skip
def test_12_a_ring_holds_a_spirit_whose_level_the_mana_covers(mana, ticked, held):
    ring = """
        - {kind: power, when: at_once, whom: other,
           ifs: [{kind: level, level: %s, scale: {measure: mana}}, %s],
           then: [{kind: cannot}, {kind: deflects}, {kind: withstands, degree: immune}]}"""
    salt, name = (f"{{kind: circumstance, circumstance: {one}}}" for one in ("salt", "name"))
    helps = enumerate(("", salt, name, f"{salt}, {name}"))
    mira = gifted_with(
        """
        when: use
        whom: other
        ifs: [{kind: tagged, tag: spirit}]
        limits: [{kind: mana_cost, or_more: true}]
        then:"""
        + "".join(ring % one for one in helps)
    )
    bout = Bout(mira, beast(hp=20, mechanics=written("[{kind: tag, tag: spirit}]")))

    bout.uses("mira", "wolf", mana=mana, ticked=ticked)
    bout.suffers("wolf", 5)

    assert (bout.lost_turns, bout["wolf"].hp) == ((["wolf"], 20) if held else ([], 15))


@whole
def test_14_a_thrown_rock_knocks_down_until_the_targets_turn():
    mira = gifted_with(
        """
        {when: use, whom: other, unless: [{kind: attack_roll}], limits: [{kind: uses, times: 2}],
         then: [{kind: harm, dice: 2d6, scale: {measure: modifier}},
                {kind: power, when: at_once, whom: other, unless: [{kind: save, stat: strength}],
                 then: [{kind: number, number: attacks_on_me, by: 4}],
                 timing: [{kind: until, moment: turn_starts}]}]}""",
        stats={"strength": 17},
    )
    bout = Bout(mira, person("bran"), beast())

    bout.uses("mira", "wolf", dice=[15, 1, 2, 13])
    bout.attacks("bran", "wolf", dice=[7, 1])

    assert (bout["wolf"].hp, bout.effects("wolf")) == (6, [])


@whole
def test_15_an_insult_draws_the_attacks():
    mira = gifted_with("""
        {when: use, whom: other, unless: [{kind: save, stat: wisdom}], then: [{kind: taunted}],
         ifs: [{kind: circumstance, circumstance: understands, whose: others}],
         timing: [{kind: source_falls}]}""")
    bout = Bout(mira, beast(), person("bran"))

    bout.uses("mira", "wolf", ticked=("understands",), dice=[13])

    with pytest.raises(Refusal, match="must attack “Mira”"):
        bout.attacks("wolf", "bran")


@partial("a second try is spent even when it fails")
def test_18_a_bonus_to_turn_order_and_a_second_try():
    mira = gifted_with("""
        - {kind: number, number: turn_order, by: 1}
        - {kind: power, then: [{kind: roll_again}], limits: [{kind: uses}]}
        - {kind: power, when: fail, then: [{kind: remind, text: A failed retry is free.}]}""")
    scene = Scene(HouseRules(), ScriptedRoller([10, 10]), (beast(), mira))
    assert roster.begin(scene).acting == "mira"
    assert [one.modifier for one in scene.facts if isinstance(one, InitiativeRolled)] == [0, 1]
    bout = Bout(mira, beast())

    bout.does("mira", Doing.STAT, "wisdom", dice=[20])

    assert (len(bout.told(MayRollAgain)), bout.reminders) == (1, 1)


@partial("the penalty that grows with the days of disuse")
@pytest.mark.parametrize(("ticked", "lost"), [((), []), (("name",), ["wolf"])])
def test_19_a_command_is_harder_to_resist_by_name(ticked, lost):
    command = """
        - {kind: power, when: at_once, whom: other, then: [{kind: cannot}], timing: [{kind: lasts}],
           ifs: [{kind: circumstance, circumstance: name, negated: %s}],
           unless: [{kind: save, stat: wisdom, modifier: %s}]}"""
    mira = gifted_with(
        """
        when: use
        whom: other
        then:
        - {kind: remind, text: Count the days of silence.}"""
        + command % ("true", 0)
        + command % ("false", -4)
    )
    bout = Bout(mira, beast())

    bout.uses("mira", "wolf", ticked=ticked, dice=[9])

    assert (bout.lost_turns, bout.reminders) == (lost, 1)
