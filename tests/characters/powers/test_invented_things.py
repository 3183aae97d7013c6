"""Things that people have invented, written as powers. `test_invented.py` counts them."""

import pytest

from campaigns.rules.refusals import Refusal
from characters.rules.checks import Checked
from characters.rules.durations import UNTIL_REMOVED, Duration, Span
from characters.rules.powers.settling import settle
from characters.rules.rest import recover
from characters.rules.sheet import Side, Thing
from characters.rules.specs import ThingKind, ThingSpec
from combat.rules.deeds import Doing
from tests.characters.powers.bouts import Bout, partial, whole, written
from tests.characters.rules.figures import beast, person, weapon, worn

SWORD = weapon("sword")


def tagged(tag):
    return written(f"[{{kind: tag, tag: {tag}}}]")


def wearing(text, **more):
    return person(things=(SWORD, worn("charm", ThingKind.OTHER, *written(text))), **more)


def with_potion(text, duration=UNTIL_REMOVED, **more):
    spec = ThingSpec("Brew", mechanics=written(text), consumable=True, duration=duration)
    return person(things=(Thing("brew", spec),), **more)


def threat(tag):
    """A foe's power that deals 4 damage of a type, or else of a tag, unless a check is passed."""
    harm = f"{{kind: harm, dice: 4, damage_type: {tag if tag == 'cold' else 'mind'}}}"
    then = f"[{harm}, {{kind: tag, tag: {tag}}}]"
    return written(f"{{when: use, whom: other, unless: [{{kind: save}}], then: {then}}}")


@whole
def test_22_a_ring_of_stones_keeps_off_the_undead_and_a_backlash():
    mira = wearing("""
        when: use
        whom: chosen
        then:
        - {kind: power, ifs: [{kind: tagged, tag: 'undead, demon'}],
           then: [{kind: deflects}, {kind: withstands, degree: immune}]}
        - {kind: power, ifs: [{kind: blow_tag, tag: scrying}],
           then: [{kind: number, number: checks, by: 99}]}""")
    foes = beast("ghost", mechanics=tagged("undead")), beast("orb", mechanics=threat("scrying"))
    bout = Bout(mira, *foes, beast())

    bout.uses("mira", "mira")
    bout.attacks("ghost", "mira", dice=[20])
    bout.uses("orb", "mira", dice=[20])
    bout.attacks("wolf", "mira", dice=[20, 1])

    assert bout["mira"].hp == 9


@partial("the modifier adds to the skill's own, and does not replace it")
def test_23_wisdom_helps_an_untrained_skill():
    mira = wearing(
        """
        - {kind: power, ifs: [&raw {kind: circumstance, circumstance: untrained}],
           then: [{kind: number, number: checks, by: 0, scale: {measure: modifier, stat: wisdom}}]}
        - {kind: words, text: No other modifier counts then.}""",
        stats={"wisdom": 17},
    )
    bout = Bout(mira, beast())

    bout.does("mira", Doing.SKILL, "juggling", ticked=("untrained",), dice=[3])

    assert [(one.target.total, one.passed) for one in bout.told(Checked)] == [(3, True)]


@partial("nothing answers a natural 20 that is rolled against me")
def test_24_a_blinding_cold_on_a_group_each_round():
    mira = wearing("""
        - {kind: power, when: use, whom: chosen, limits: [{kind: uses}],
           then: [{kind: harm, dice: 2d6, damage_type: cold, each_round: true},
                  {kind: number, number: to_hit, by: -4}], timing: [{kind: lasts, dice: 10}]}
        - {kind: power, when: am_hit, then: [{kind: remind, text: Look for a 20.}]}""")
    bout = Bout(mira, beast("a"), beast("b"))

    bout.uses("mira", "a", "b", dice=[1, 2])
    bout.attacks("a", "mira", dice=[20, 1])
    bout.attacks("b", "mira", dice=[14, 1, 1, 2, 2])

    assert (bout.hp("mira", "a", "b"), bout.reminders) == ([9, 7, 5], 1)


@whole
def test_26_a_potion_trades_all_but_one_hp_for_temporary_ones():
    potion = "[{kind: set_hp}, {kind: temp_hp, dice: 0, scale: {measure: damage}}]"
    bout = Bout(with_potion(potion, hp=8, max_hp=10), beast())

    bout.does("mira", Doing.THING, "brew")

    assert (bout["mira"].hp, bout["mira"].temp_hp) == (1, 7)


@partial("healing given up at a rest, and acting while fainted")
def test_27_a_pendant_lowers_maximum_hp_and_stores_charges():
    mira = wearing(
        """
        - {kind: number, number: max_hp, by: -1, scale: {measure: my_level, times: true}}
        - {kind: power, when: rest_ends,
           then: [{kind: counter, counter: drops}, {kind: remind, text: Give up some healing.}]}
        - {kind: power, name: Sip, when: use_freely, then: [{kind: temp_hp, dice: 1d4+4}],
           limits: [{kind: counter_cost, counter: drops}]}""",
        level=3,
        hp=7,
        max_hp=10,
    )
    bout = Bout(mira, beast())
    recover(bout.scene, "mira")
    settle(bout.scene)

    bout.uses("mira", name="Sip", dice=[2])

    assert (bout.numbers("mira").max_hp.total, bout["mira"].temp_hp, bout.reminders) == (7, 6, 1)


@whole
def test_30_a_felling_gives_a_free_attack_and_may_cost_the_next_turn():
    mira = wearing("""
        - {kind: power, when: fell, then: [{kind: free_attack}]}
        - {kind: power, when: fell, ifs: [{kind: tagged, tag: 'person, beast'}],
           unless: [{kind: save}], timing: [{kind: lasts}],
           then: [{kind: temp_hp, dice: 0, scale: {measure: other_level}},
                  {kind: power, name: Feeding, when: turn_starts, then: [{kind: cannot}],
                   timing: [{kind: until, moment: turn_starts}]}]}""")
    bout = Bout(mira, beast(mechanics=tagged("beast")).but(hp=1), beast("orc"))

    bout.attacks("mira", "wolf", dice=[15, 2, 13])
    bout.does("mira", Doing.EXTRA_ATTACK, "sword", "orc", dice=[15, 4])
    bout.passes(2)

    assert (bout["orc"].hp, bout["mira"].temp_hp) == (8, 3)
    assert (bout.lost_turns, bout.turn) == (["mira"], (3, "mira"))


@partial("it forbids every attack, even one on something tiny")
def test_31_a_potion_shrinks_its_drinker_out_of_notice():
    tiny = """
        - {kind: power, ifs: [{kind: chance, chance: {times: 9, out_of: 10}}],
           then: [{kind: deflects}]}
        - {kind: cannot, ban: attack}
        - {kind: remind, text: Mice are fair game.}"""
    bout = Bout(with_potion(tiny, Duration(Span.MINUTES, 90)), beast(attacks_per_round=2))

    bout.does("mira", Doing.THING, "brew")
    bout.attacks("wolf", "mira", dice=[20, 9])
    bout.attacks("wolf", "mira", dice=[20, 10, 1])

    assert (bout["mira"].hp, bout.reminders) == (9, 1)
    with pytest.raises(Refusal, match="Brew"):
        bout.attacks("mira", "wolf")


@whole
def test_32_rolled_uses_buy_a_blur_that_fire_ends_or_a_body_of_mist():
    mist = """
        - {kind: power, name: Mist %(n)s, when: use, timing: [{kind: lasts, dice: 10}],
           limits: [{kind: counter_cost, counter: suds, takes: %(n)s}],
           then: [{kind: harm, dice: 1d12-%(n)s}, {kind: cannot, ban: attack}, {kind: deflects}]}"""
    mira = wearing(
        """
        - {kind: power, name: Unwrap, when: use_freely, limits: [{kind: charges, charges: 1}],
           then: [{kind: counter, counter: suds, dice: 1d6+1d4}]}
        - {kind: power, name: Blur, when: use, limits: [{kind: counter_cost, counter: suds}],
           then: [{kind: roll_twice, rolls: attacks_on_me, worse: true}],
           timing: [{kind: lasts, dice: 1d6}, {kind: until, damage_type: fire}]}"""
        + "".join(mist % {"n": n} for n in range(5, 11))
    )
    bout = Bout(mira, beast())

    bout.uses("mira", name="Unwrap", dice=[4, 3])
    bout.uses("mira", name="Blur", dice=[4])
    bout.attacks("wolf", "mira", dice=[20, 3])
    bout.suffers("mira", 1)
    assert bout.effects("mira") == ["Blur"]
    bout.suffers("mira", 1, "fire")
    with pytest.raises(Refusal, match="counter is too low"):
        bout.uses("mira", name="Mist 7")
    bout.uses("mira", name="Mist 6", dice=[9])
    bout.attacks("wolf", "mira", dice=[20])

    assert (bout.effects("mira"), bout["mira"].hp) == (["Mist 6"], 5)


@whole
def test_35_three_sips_of_being_unseen():
    mira = wearing("""
        {when: use, then: [{kind: number, number: attacks_on_me, by: -4}],
         limits: [{kind: charges, charges: 3}],
         timing: [{kind: lasts, span: minutes, dice: (1d4+1)*10},
                  {kind: until, moment: attack}, {kind: until, moment: cast}]}""")
    bout = Bout(mira, beast())

    for _ in range(3):
        bout.uses("mira", dice=[4])
        bout.attacks("wolf", "mira", dice=[14])
    assert (bout["mira"].hp, bout["mira"].build.effects[0].duration.minutes) == (10, 50)
    with pytest.raises(Refusal, match="charges"):
        bout.uses("mira")
    bout.attacks("mira", "wolf", dice=[1])

    assert bout.effects("mira") == []


@partial("the sum of levels holds for one use, not for all who are charmed")
def test_36_a_ring_wins_over_six_levels_of_animals():
    mira = wearing("""
        {when: use, whom: chosen, ifs: [{kind: tagged, tag: beast}],
         unless: [{kind: save, stat: wisdom}], limits: [{kind: level_sum, dice: 6}],
         then: [{kind: turned}, {kind: remind, text: Six levels in all.}]}""")
    bout = Bout(mira, *(beast(key, mechanics=tagged("beast")) for key in "abc"))

    bout.uses("mira", "a", "b", "c", dice=[13, 12])

    assert [bout[key].side for key in "abc"] == [Side.PARTY, Side.FOES, Side.FOES]
    assert bout.reminders == 1


@whole
def test_38_a_drink_against_the_cold():
    warm = """
        - {kind: resistance, damage_type: cold}
        - {kind: power, ifs: [{kind: blow_type, damage_type: cold}],
           then: [{kind: number, number: checks, by: 3}]}"""
    bout = Bout(with_potion(warm, Duration(Span.MINUTES, 90)), beast(mechanics=threat("cold")))

    bout.does("mira", Doing.THING, "brew")
    for check in (15, 16):
        bout.uses("wolf", "mira", dice=[check])
        bout.passes()

    assert bout["mira"].hp == 8


@whole
def test_39_a_withering_costs_maximum_hp_for_each_die():
    mira = wearing("""
        - {kind: resistance, damage_type: cold}
        - kind: power
          when: use
          whom: other
          then:
          - {kind: harm, dice: 2d6}
          - {kind: power, when: at_once, then: [{kind: number, number: max_hp, by: -2}],
             timing: &price [{kind: lasts, span: until_rest}, {kind: adds_up}]}
          - {kind: power, when: at_once, whom: other, unless: [{kind: save}],
             then: [{kind: harm, dice: 1d6},
                    {kind: power, when: at_once, then: [{kind: number, number: max_hp, by: -1}],
                     timing: *price}]}""")
    bout, seen = Bout(mira, beast()), []

    for dice in ([1, 1, 13, 1], [1, 1, 12], [1, 1, 13, 1]):
        bout.uses("mira", "wolf", dice=dice)
        bout.passes()
        seen.append((bout["wolf"].hp, bout.numbers("mira").max_hp.total))

    assert seen == [(9, 7), (7, 5), (4, 2)]
