"""Spells that people have invented, written as powers. `test_invented.py` counts them."""

import pytest

from campaigns.rules.refusals import Refusal
from characters.rules.checks import Checked
from characters.rules.hitting import Attacked
from characters.rules.sheet import Side
from combat.rules.deeds import Doing
from magic.rules.specs import Aim, SpellSpec
from tests.characters.powers.bouts import Bout, partial, whole, written
from tests.characters.rules.figures import beast, person

GLARE = """
    {kind: power, when: at_once, whom: other, unless: [{kind: save, stat: dexterity}],
     ifs: [{kind: circumstance, circumstance: eyes}], timing: [%s],
     then: [{kind: number, number: to_hit, by: -4}]}"""


def spell(text, aim=Aim.SEVERAL):
    return SpellSpec("Charm", aim=aim, mechanics=written(text))


def tagged(key, tags, **more):
    return beast(key, mechanics=written(f"[{{kind: tag, tag: '{tags}'}}]"), **more)


@whole
def test_42_animals_up_to_my_level_change_sides_and_only_magical_ones_check():
    charm = spell("""
        {when: at_once, whom: other, ifs: [{kind: tagged, tag: beast}],
         limits: [{kind: level_sum, dice: 0, scale: {measure: my_level}}],
         then: [{kind: power, when: at_once, whom: other, then: [{kind: turned}],
                 ifs: [{kind: tagged, tag: magic, negated: true}],
                 timing: &time [{kind: lasts, dice: 1d4, scale: {measure: my_level}}]},
                {kind: power, when: at_once, whom: other, then: [{kind: turned}], timing: *time,
                 ifs: [{kind: tagged, tag: magic}], unless: [{kind: save, stat: wisdom}]}]}""")
    foes = tagged("a", "beast", hp=5), tagged("b", "beast, magic", hp=5), tagged("c", "beast")
    bout = Bout(person(level=3), *foes, beast("d", hp=1))

    bout.casts("mira", charm, *"abcd", dice=[2, 12])

    assert [key for key in "abcd" if bout[key].side is Side.PARTY] == ["a"]
    assert (bout["a"].build.effects[0].left, len(bout.told(Checked))) == (5, 1)


@partial("fire frees only the one whom it burns, and anyone may try to break free")
def test_43_threads_hold_a_group_until_fire():
    net = spell("""
        - {kind: power, when: at_once, whom: other,
           then: [{kind: cannot, ban: attack}, {kind: cannot, ban: cast},
                  {kind: power, when: damaged, ifs: [{kind: blow_type}],
                   then: [{kind: harm, dice: 2d4}, {kind: cure, effect: 'charm, stuck'},
                          {kind: remind, text: The rest burn free too.}]}],
           timing: [&time {kind: lasts, span: minutes, dice: 20,
                           scale: {measure: my_level, times: true}}]}
        - {kind: power, name: Stuck, when: at_once, whom: other, then: [{kind: cannot}],
           unless: [{kind: save, stat: dexterity}], timing: [*time, {kind: shake_off}]}""")
    bout = Bout(person(level=2), beast("a"), beast("b"))

    bout.casts("mira", net, "a", "b", dice=[13, 12, 13])
    with pytest.raises(Refusal, match="Charm"):
        bout.attacks("b", "mira")
    bout.suffers("a", 1, "fire", dice=[1, 2])

    assert (bout.lost_turns, bout["a"].hp, bout.effects("a"), bout.reminders) == (["a"], 8, [], 1)
    assert bout["b"].build.effects[0].left == 40


@partial("acid does no harm, but the healing is by hand")
def test_44_a_body_of_jelly_for_rounds_by_the_mana():
    jelly = spell(
        """
        {when: at_once, timing: [{kind: lasts, dice: 1d6, scale: {measure: mana, times: true}}],
         then: [{kind: power, ifs: [{kind: made_with, weapon: 'club, teeth'}],
                 then: [{kind: withstands, degree: immune}]},
                {kind: resistance, damage_type: acid, degree: immune},
                {kind: remind, text: Acid heals.}]}""",
        Aim.SELF,
    )
    bout = Bout(person(), beast())

    bout.casts("mira", jelly, mana=2, dice=[3, 4])
    bout.attacks("wolf", "mira", dice=[20, 3])
    bout.suffers("mira", 5, "acid")

    assert (bout["mira"].hp, bout["mira"].build.effects[0].duration.count) == (10, 7)
    assert bout.reminders == 1


@partial("each of the two has a store of their own, and concentration is not kept")
def test_45_a_bubble_soaks_up_damage_by_the_mana():
    bubble = spell("""
        - {kind: temp_hp, dice: 1d6, scale: {measure: mana, times: true}}
        - {kind: power, when: at_once, then: [{kind: remind, text: One store for both.}]}""")
    bout = Bout(person(), beast(), person("bran"))

    bout.casts("mira", bubble, "mira", "bran", mana=2, dice=[3, 4, 3, 4])
    bout.suffers("bran", 8)

    assert (bout["mira"].temp_hp, bout["bran"].hp, bout.reminders) == (7, 9, 1)


@whole
def test_47_levels_by_the_mana_lose_a_turn():
    spin = spell("""
        {when: at_once, whom: other, unless: [{kind: save, stat: dexterity}],
         limits: [{kind: level_sum, dice: 1d6, scale: {measure: mana, times: true}}],
         then: [{kind: cannot}], timing: [{kind: lasts}]}""")
    bout = Bout(person(), *map(beast, "abc"))

    bout.casts("mira", spin, *"abc", mana=2, dice=[3, 4, 13, 12])
    bout.passes(3)

    assert (bout.lost_turns, bout.turn, bout["mira"].mana) == (["a"], (2, "a"), 8)


@whole
def test_48_hail_harms_a_group_and_deafens_it_for_a_round():
    hail = spell("""
        - {kind: power, when: at_once, whom: other,
           then: [{kind: harm, dice: 5d6, damage_type: cold}],
           unless: [{kind: save, stat: dexterity, halves: true}]}
        - {kind: power, when: at_once, whom: other, timing: [{kind: lasts}],
           then: [{kind: power, ifs: [{kind: check_skill, skill: listening}],
                   then: [{kind: number, number: checks, by: -4}]}]}""")
    bout = Bout(person(), beast("a"), beast("b"))

    bout.casts("mira", hail, "a", "b", dice=[13, 12, 2, 2, 2, 2, 2])
    bout.does("a", Doing.SKILL, "listening", dice=[1])
    bout.does("b", Doing.SKILL, "sniffing", dice=[1])

    assert [one.passed for one in bout.told(Checked)[2:]] == [False, True]
    assert (bout.hp("a", "b"), bout.effects("a")) == ([2, 7], [])


@whole
def test_52_a_friend_withstands_cold_for_a_round_a_level():
    warmth = spell("""
        {when: at_once, whom: other, timing: [{kind: lasts,
         scale: {measure: my_level, times: true}}],
         then: [{kind: resistance, damage_type: cold},
                {kind: power, ifs: [{kind: blow_type, damage_type: cold}],
                 then: [{kind: number, number: checks, by: 3}]}]}""")
    frost = written("""
        {when: use, whom: other, unless: [{kind: save, halves: true}],
         then: [{kind: harm, dice: 8, damage_type: cold}]}""")
    bout = Bout(person(level=2), beast(mechanics=frost), person("bran"))

    bout.casts("mira", warmth, "bran")
    bout.uses("wolf", "bran", dice=[15])
    bout.passes(3)
    assert (bout["bran"].hp, bout.effects("bran")) == (8, ["Charm"])
    bout.passes()

    assert bout.effects("bran") == []


@whole
@pytest.mark.parametrize(("level", "dice"), [(4, [3]), (9, [3, 2])])
def test_53_snakes_for_every_four_levels(level, dice):
    brood = """
        - {kind: power, when: at_once, ifs: [{kind: level, level: %s, whose: mine, negated: true}],
           then: [{kind: summon, name: Snake, hp: 4, dice: 1d4,
                   mechanics: [{kind: natural_attack, name: fangs}]}],
           timing: [{kind: lasts, span: hours}]}"""
    snakes = spell("".join(brood % below for below in range(3, 40, 4)), Aim.SELF)
    bout = Bout(person(level=level), beast())

    bout.casts("mira", snakes, dice=dice)

    called = [one for one in bout.battle.present() if one.summoner]
    assert [(one.side, one.build.rank) for one in called] == [(Side.PARTY, 1)] * sum(dice)
    assert bout.battle.acting == called[0].key


@whole
def test_55_a_light_blinds_or_ends_a_lesser_darkness():
    snuff = """
        {kind: power, when: at_once, whom: other, then: [{kind: cure, effect: darkness}],
         ifs: [{kind: level, level: 0, scale: {measure: my_level}}]}"""
    light = spell(f"[{GLARE % '{kind: lasts, span: hours}'}, {snuff}]")
    bout = Bout(person(level=3), beast("a"), beast("b", hp=20))
    for key in "ab":
        bout.sets(key, "darkness")

    bout.casts("mira", light, "a", "b", ticked=("eyes",), dice=[13, 12])
    bout.attacks("a", "mira", dice=[14])

    assert (bout.effects("a"), bout.effects("b")) == (["Charm"], ["darkness"])
    assert bout.told(Attacked)[0].bonus.total == -4


@partial("more mana does not make the checks rarer")
def test_56_a_curse_draws_every_beast_to_its_bearer():
    curse = spell("""
        {when: at_once, whom: other, ifs: [{kind: level}],
         timing: [{kind: shake_off, stat: wisdom}],
         then: [{kind: remind, text: More mana means fewer checks.},
                {kind: power, name: Hunger, when: turn_starts, whom: everyone,
                 ifs: [{kind: tagged, tag: beast}], unless: [{kind: save, stat: wisdom}],
                 then: [{kind: taunted}], timing: [{kind: lasts}]}]}""")
    bout = Bout(person(), beast("orc"), tagged("wolf", "beast"))

    bout.casts("mira", curse, "orc", dice=[13])
    bout.passes(dice=[13])

    assert bout.reminders == 1
    with pytest.raises(Refusal, match="must attack “Orc”"):
        bout.attacks("wolf", "mira")


@whole
@pytest.mark.parametrize(("check", "bonus"), [(12, 0), (13, -4)])
def test_57_a_glare_in_the_eyes_for_a_year_a_level(check, bonus):
    years = "{kind: lasts, span: days, dice: 365, scale: {measure: my_level, times: true}}"
    bout = Bout(person(level=4), beast())

    bout.casts("mira", spell(f"[{GLARE % years}]"), "wolf", ticked=("eyes",), dice=[check])
    bout.attacks("wolf", "mira", dice=[2])

    assert bout.told(Attacked)[0].bonus.total == bonus
    assert [one.duration.count for one in bout["wolf"].build.effects] == [4 * 365] * bool(bonus)


@whole
def test_59_a_drifting_ball_strikes_whoever_is_in_its_way_each_round():
    ball = spell(
        """
        {when: at_once, timing: [{kind: lasts, dice: 1d6, scale: {measure: mana, times: true}}],
         then: [{kind: power, when: use_freely, whom: chosen, limits: [{kind: uses, per: round}],
                 unless: [{kind: save, stat: dexterity}],
                 then: [{kind: harm, dice: 2d6, damage_type: lightning}]}]}""",
        Aim.SELF,
    )
    bout = Bout(person(), beast(), person("bran"))
    bout.casts("mira", ball, mana=2, dice=[1, 1])

    bout.uses("mira", "wolf", "bran", dice=[12, 13, 1, 2])
    with pytest.raises(Refusal, match="this round"):
        bout.uses("mira", "wolf")
    bout.passes(2)
    bout.uses("mira", "wolf", dice=[13, 2, 2])
    bout.passes(4)

    assert (bout.hp("wolf", "bran"), bout.effects("mira")) == ([8, 7], [])
