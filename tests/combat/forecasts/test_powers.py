"""The forecast plays powers to the end, and its tactics use those that gain something."""

from random import Random

import pytest

from campaigns.rules.dice import RandomRoller
from campaigns.rules.house_rules import HouseRules
from characters.rules.durations import Duration, Span
from characters.rules.sheet import Side, Thing
from characters.rules.specs import Attack, ThingSpec
from combat.rules.forecast import ForecastResult, Lineup, forecast, out_of_reach
from combat.rules.tactics import Tactics
from magic.rules.specs import SpellSpec
from tests.characters.powers.bouts import Bout, gifted, written
from tests.characters.rules.figures import beast, d, person, weapon

NEVER_HIT = 99
SURE_BITE = Attack("teeth", d("3"), bonus=50)
HOLD = "[{kind: cannot}]"
BOLT = "{when: use, whom: chosen, then: [{kind: harm, dice: %s}], limits: [%s]}"
THREE_ROUNDS = Duration(Span.ROUNDS, 3)


def played(*sheets, fights=20, **lineup):
    return forecast(Lineup(HouseRules(), sheets, **lineup), fights, seed=1)


def steps(bout, key, times=1, spells=()):
    """Lets the tactics play for one fighter, and returns the bout."""
    scene = bout.scene
    scene.roller = RandomRoller(Random(1))
    tactics = Tactics(list(scene.sheets.values()), scene.rules, {key: spells}, {})
    for _ in range(times):
        tactics.act(bout.battle, key)
    return bout


def mira_with(power, **more):
    return person(traits=gifted("gift", power), **more)


def ogre(key="ogre", *, hp=60, **more):
    return beast(key, hp=hp, attack=Attack("club", d("2d6"), bonus=5), **more)


def spell(name, mechanics):
    return SpellSpec(name, mechanics=written(mechanics), duration=THREE_ROUNDS)


def test_a_summoned_creature_wins_the_fight_and_its_death_is_not_the_partys():
    call = """
        {when: use, limits: [{kind: uses}], then: [{kind: summon, name: Wasp, hp: 5, mechanics: [
          {kind: natural_attack, name: sting, dice: 20, bonus: 50}]}]}"""
    burst = written("""
        {when: am_hit, whom: other, then: [{kind: harm, dice: 50}]}""")
    foe = beast(ac=40, attack=Attack("teeth", d("1"), bonus=-50), mechanics=burst)

    totals = played(mira_with(call), foe)

    assert totals.share(ForecastResult.CLEAN) == 1
    assert totals.xp == {"mira": 20 * 100}


def test_a_foe_that_was_summoned_must_be_beaten_too():
    call = written("""
        {when: fight_starts, then: [{kind: summon, name: Shade, ac: 99, mechanics: [
          {kind: natural_attack, name: touch, dice: 1, bonus: 50}]}]}""")

    assert played(person(hp=40), beast(hp=1, ac=0, mechanics=call)).share(ForecastResult.LOSS) == 1


def test_driving_off_the_last_foe_is_a_win():
    scare = "{when: use, whom: foes, then: [{kind: flees}]}"

    totals = played(mira_with(scare), beast(ac=NEVER_HIT), surprised=Side.FOES)

    assert (totals.share(ForecastResult.CLEAN), totals.mean_rounds) == (1, 1)


@pytest.mark.parametrize(("timing", "wins"), [("", 1), ("{kind: lasts, dice: 2}", 0)])
def test_turning_the_last_foe_is_a_win_only_if_it_stays_turned(timing, wins):
    charm = (
        "{when: use, whom: chosen, then: [{kind: turned}], limits: [{kind: uses}], timing: [%s]}"
    )
    wolf = beast(ac=NEVER_HIT, attack=SURE_BITE)

    assert played(mira_with(charm % timing), wolf, surprised=Side.FOES).wins == wins


@pytest.mark.parametrize(("others", "effects"), [([], []), ([ogre("brother")], ["Puppet"])])
def test_a_foe_is_turned_for_a_while_only_if_there_is_another_to_fight(others, effects):
    bout = Bout(person(), ogre(), *others)

    steps(bout, "mira", spells=(spell("Puppet", "[{kind: turned}]"),))

    assert bout.effects("ogre") == effects


def test_a_turned_creature_attacks_its_old_friends():
    charm = "{when: use, whom: chosen, then: [{kind: turned}]}"
    bout = Bout(mira_with(charm), beast(attack=SURE_BITE), beast("rat"))
    bout.uses("mira", "wolf")

    steps(bout, "wolf")

    assert (bout["mira"].hp, bout["rat"].hp) == (10, 9)


def test_a_turned_character_does_nothing():
    charm = written("{when: use, whom: chosen, then: [{kind: turned}]}")
    bout = Bout(beast(mechanics=charm), mira_with(BOLT % (5, "")))
    bout.uses("wolf", "mira")

    steps(bout, "mira")

    assert (bout["wolf"].hp, bout.turn) == (12, (2, "wolf"))


def test_a_taunted_creature_attacks_only_the_taunter():
    taunt = "{when: fight_starts, whom: foes, then: [{kind: taunted}]}"
    wolf = beast(hp=500, attack=SURE_BITE)

    totals = played(mira_with(taunt, hp=100), person("bran"), wolf, most_rounds=5)

    assert (totals.wounds["mira"], totals.wounds["bran"]) == (20 * 5 * 3, 0)


@pytest.mark.parametrize(("ban", "hp"), [("attack", 53), ("cast", 60)])
def test_one_under_a_ban_does_what_is_left(ban, hp):
    mira = mira_with(f"[{{kind: cannot, ban: {ban}}}]")
    bolt = spell("Bolt", "[{kind: harm, dice: 7}]")

    bout = steps(Bout(mira, ogre(ac=NEVER_HIT)), "mira", spells=(bolt,))

    assert (bout["ogre"].hp, bout.turn) == (hp, (1, "ogre"))


@pytest.mark.parametrize(
    ("timing", "result"),
    [("{kind: lasts, dice: 4}", ForecastResult.LOSS), ("", ForecastResult.DRAW)],
)
def test_a_fight_in_which_nobody_can_act_is_waited_out(timing, result):
    freeze = f"{{when: fight_starts, whom: foes, then: {HOLD}, timing: [{timing}]}}"
    own = f"{{when: fight_starts, then: {HOLD}, timing: [{timing}]}}"
    wolf = beast(ac=NEVER_HIT, attack=SURE_BITE, mechanics=written(freeze) + written(own))

    assert played(person(), wolf, fights=3).share(result) == 1


def test_a_foe_that_rises_as_its_turn_starts_is_waited_for():
    rises = written("{when: turn_starts, then: [{kind: rises, dice: 1}], limits: [{kind: uses}]}")
    mira = mira_with(BOLT % (50, "{kind: uses}"))
    foe = beast(ac=NEVER_HIT, attack=SURE_BITE, mechanics=rises)

    assert played(mira, foe, surprised=Side.FOES).wins == 0


@pytest.mark.parametrize(("damage", "hp"), [(9, 51), (1, 60)])
def test_a_power_is_used_only_if_it_beats_the_weapon(damage, hp):
    hard = ogre(ac=19)
    mira = mira_with(BOLT % (damage, ""), things=(weapon("axe", "50"),))

    assert steps(Bout(mira, hard), "mira")["ogre"].hp == hp


def test_a_power_is_not_used_past_its_limit():
    mira = mira_with(BOLT % (5, "{kind: uses, times: 2}"), hp=500)

    totals = played(mira, beast(hp=100, ac=NEVER_HIT), most_rounds=10)

    assert totals.xp["mira"] == 20 * 2 * 5


def test_a_free_power_is_used_and_the_action_kept():
    ward = "{when: use_freely, then: [{kind: temp_hp, dice: 6}]}"

    bout = steps(Bout(mira_with(ward), ogre()), "mira")

    assert (bout["mira"].temp_hp, bout.turn) == (6, (1, "mira"))


@pytest.mark.parametrize(("extra", "mana"), [(20, 4), (1, 10)])
def test_a_power_is_ticked_if_it_is_worth_its_mana(extra, mana):
    smite = "{when: hit, then: [{kind: extra_damage, dice: %s}], limits: [%s]}"
    mira = mira_with(smite % (extra, "{kind: ticked}, {kind: mana_cost, mana: 6}"))
    mira = mira.rebuilt(things=(weapon("axe", "1"),))

    assert steps(Bout(mira, ogre(ac=-50)), "mira")["mira"].mana == mana


@pytest.mark.parametrize(("hp", "after"), [(5, 15), (25, 25)])
def test_a_healing_potion_is_drunk_only_when_badly_hurt(hp, after):
    potion = ThingSpec("Potion", consumable=True, mechanics=written("[{kind: heal, dice: 10}]"))
    mira = person(hp=hp, max_hp=30, things=(Thing("potion", potion),))

    assert steps(Bout(mira, ogre()), "mira")["mira"].hp == after


def test_a_spell_that_only_hinders_goes_to_the_worst_foe_that_is_not_immune():
    hold = spell("Hold", "[{kind: cannot}, {kind: tag, tag: paralysis}]")
    idol = ogre("idol", attacks_per_round=2, mechanics=written("[{kind: immune_to, tag: паралич}]"))
    bout = Bout(person(), beast("rat"), idol, ogre())

    steps(bout, "mira", spells=(hold,))

    assert [key for key in ("rat", "idol", "ogre") if bout.effects(key)] == ["ogre"]


@pytest.mark.parametrize(("hp", "effects"), [(60, ["Edge"]), (1, [])])
def test_a_boon_is_cast_only_if_the_fight_will_last(hp, effects):
    edge = spell("Edge", "[{kind: number, number: damage, by: 4}]")
    bout = Bout(person(things=(weapon("axe"),)), ogre(hp=hp))

    assert steps(bout, "mira", spells=(edge,)).effects("mira") == effects


def test_a_sleeper_is_left_for_last():
    sleep = spell("Sleep", f"{{when: at_once, whom: other, then: {HOLD}, timing: [kind: until]}}")
    bout = Bout(person("bran"), person(things=(weapon("axe", "2"),)), beast(hp=5), ogre(ac=-50))
    bout.casts("bran", sleep, "wolf")

    steps(bout, "mira")

    assert (bout["wolf"].hp, bout["ogre"].hp) == (5, 58)


def test_a_foe_that_only_silver_hurts_is_out_of_reach_of_those_with_none():
    hide = written("""
        {ifs: [{kind: blow_tag, tag: silver, negated: true}],
         then: [{kind: withstands, degree: immune}]}""")
    dagger = weapon("dagger", "1-4", *written("[{kind: tag, tag: silver}]"))
    sheets = (person(things=(dagger,)), person("bran"), beast("wight", mechanics=hide))

    [(target, attackers)] = out_of_reach(Lineup(HouseRules(), sheets))

    assert (target.key, [one.key for one in attackers]) == ("wight", ["bran"])
