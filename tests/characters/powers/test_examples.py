"""The worked examples of powers, on the pure rules. Those that need rows are in `test_play.py`."""

import pytest

from campaigns.rules.dice import ScriptedRoller
from campaigns.rules.refusals import Refusal
from characters.rules.applying import apply_mechanics
from characters.rules.checks import Checked
from characters.rules.durations import Duration, Span
from characters.rules.health import Damaged, ManaChanged, hurt
from characters.rules.hitting import Attacked, blow_of, odds_of_attack
from characters.rules.mechanics import DamageType
from characters.rules.powers.settling import settle
from characters.rules.powers.uses import counter_of
from characters.rules.rest import recover
from characters.rules.sheet import Thing
from characters.rules.specs import Attack, ConditionSpec, ThingSpec
from combat.rules.deeds import Doing
from combat.rules.order import TurnLost
from magic.rules.specs import Aim, SpellSpec
from tests.characters.powers.bouts import Bout, gifted, written
from tests.characters.rules.figures import beast, d, person, weapon

SWORD = weapon("sword")
UNDEAD = written("[{kind: tag, tag: undead}]")
BREATH = """
when: use
whom: chosen
then: [{kind: harm, dice: 2d6, damage_type: fire}]
unless: [{kind: save, stat: dexterity, halves: true}]
limits: [%s]
"""
BLADE = "{when: hit, then: [{kind: heal, dice: 0, scale: {measure: half_damage}}]}"
WOLF = """
when: use
then: [{kind: summon, name: Wolf, mechanics: [{kind: natural_attack, name: teeth, dice: 1d4}]}]
timing: [{kind: lasts, dice: 3}]
"""


@pytest.mark.parametrize(("hp", "damage", "terms"), [(5, 3, []), (4, 5, ["rage"])])
def test_p01_rage_adds_damage_below_half_hp(hp, damage, terms):
    rage = gifted(
        "rage", "{ifs: [{kind: below_half}], then: [{kind: number, number: damage, by: 2}]}"
    )
    bout = Bout(person(hp=hp, max_hp=10, traits=rage, things=(SWORD,)), beast())

    bout.attacks("mira", "wolf", dice=[15, 3])

    (blow,) = bout.told(Damaged)
    assert (blow.amount, [term.name for term in blow.bonus.terms]) == (damage, terms)


@pytest.mark.parametrize(("foe", "hit", "odds"), [("skeleton", True, 0.4), ("orc", False, 0.3)])
def test_p02_a_blade_against_the_undead(foe, hit, odds):
    bane = written(
        "{ifs: [{kind: tagged, tag: нежить}], then: [{kind: number, number: to_hit, by: 2}]}"
    )
    foes = beast("skeleton", ac=14, mechanics=UNDEAD), beast("orc", ac=14)
    bout = Bout(person(things=(weapon("blade", "1-6", *bane),)), *foes)
    armed = bout.numbers("mira").attacks[0]

    assert odds_of_attack(bout.scene, foe, armed.to_hit, blow_of("mira", armed)) == odds
    bout.attacks("mira", foe, dice=[13, 1][: 1 + hit])
    assert bout.told(Attacked)[0].hit is hit


@pytest.mark.parametrize(("ticked", "dice", "damage"), [(("Unseen",), [2, 5], 7), ((), [2], 2)])
def test_p03_a_backstab_needs_its_tick(ticked, dice, damage):
    stab = gifted(
        "backstab",
        "{ifs: [{kind: circumstance, circumstance: unseen}], then: [{kind: extra_damage}]}",
    )
    bout = Bout(person(traits=stab, things=(SWORD,)), beast())

    bout.attacks("mira", "wolf", dice=[15, *dice], ticked=ticked)

    assert bout["wolf"].hp == 12 - damage


@pytest.mark.parametrize(("check", "lost"), [(15, 0), (16, 2)])
def test_p04_a_ghoul_paralyses_unless_the_check_is_passed(check, lost):
    touch = written("""
        {when: hit, whom: other, unless: [{kind: save}], then: [{kind: cannot}],
         timing: [{kind: lasts, dice: 2}]}""")
    bout = Bout(beast("ghoul", mechanics=touch), person(stats={"constitution": 15}))

    bout.attacks("ghoul", "mira", dice=[18, 2, check])
    bout.passes(lost)

    assert (bout["mira"].hp, len(bout.told(TurnLost)), bout.turn) == (8, lost, (1 + lost, "mira"))


def test_p05_sleep_spares_the_immune_and_ends_on_damage():
    sleep = written("""
        {when: at_once, whom: other, unless: [{kind: save, stat: wisdom}],
         then: [{kind: cannot}, {kind: tag, tag: sleep}], timing: [{kind: until}]}""")
    skeleton = beast("skeleton", mechanics=written("[{kind: immune_to, tag: сон}]"))
    bout = Bout(person(things=(SWORD,)), skeleton, beast("goblin"))

    bout.casts(
        "mira",
        SpellSpec("Sleep", aim=Aim.SEVERAL, mechanics=sleep),
        "goblin",
        "skeleton",
        dice=[13],
    )

    assert (bout.effects("goblin"), bout.effects("skeleton")) == (["Sleep"], [])
    bout.passes()
    bout.attacks("mira", "goblin", dice=[15, 1])
    assert bout.effects("goblin") == []


def test_p06_a_web_holds_until_it_is_shaken_off():
    web = written(
        "{when: at_once, whom: other, then: [{kind: cannot, ban: attack}],"
        " timing: [{kind: shake_off}]}"
    )
    bout = Bout(beast("spider"), person())
    bout.casts("spider", SpellSpec("Web", cost=0, mechanics=web), "mira")

    for check in (15, 9):
        with pytest.raises(Refusal, match="because of “Web”"):
            bout.attacks("mira", "spider")
        bout.passes(2, dice=[check])

    bout.attacks("mira", "spider", dice=[2])
    assert (bout.turn, bout.effects("mira")) == ((4, "spider"), [])


def test_p07_a_vampiric_blade_heals_half_the_damage():
    bout = Bout(person(hp=5, max_hp=10, things=(weapon("blade", "1d8", *written(BLADE)),)), beast())

    bout.attacks("mira", "wolf", dice=[15, 7])

    assert bout["mira"].hp == 8


def test_p08_a_troll_heals_unless_it_is_scorched():
    blood = written("""
        - {kind: power, when: turn_starts, then: [{kind: heal, dice: 3}],
           ifs: [{kind: under, effect: scorched, whose: mine, negated: true}]}
        - {kind: power, name: Scorched, when: damaged, ifs: [{kind: blow_type}],
           then: [{kind: words, text: smokes}], timing: [{kind: lasts}]}""")
    torch = weapon("torch", damage_type=DamageType.FIRE)
    bout = Bout(beast("troll", hp=30, mechanics=blood).but(hp=10), person(things=(torch,)))
    seen = [bout["troll"].hp]

    bout.passes()
    bout.attacks("mira", "troll", dice=[15, 2])
    seen.append(bout["troll"].hp)
    bout.passes(2)

    assert [*seen, bout["troll"].hp] == [13, 11, 14]


@pytest.mark.parametrize(("using", "damage"), [("sword", 0), ("dagger", 6), ("spell", 6)])
def test_p09_a_wight_takes_only_silver_and_magic(using, damage):
    hide = written("""
        {ifs: [{kind: blow_tag, tag: 'silver, magic', negated: true}],
         then: [{kind: withstands, degree: immune}]}""")
    dagger = weapon("dagger", "1-6", *written("[{kind: tag, tag: серебро}]"))
    bout = Bout(person(things=(SWORD, dagger)), beast("wight", mechanics=hide))

    if using == "spell":
        bout.casts("mira", SpellSpec("Bolt", mechanics=written("[{kind: harm, dice: 6}]")), "wight")
    else:
        bout.attacks("mira", "wight", using=using, dice=[15, 6])

    assert (bout["wight"].hp, bout["mira"].xp) == (12 - damage, 100 * damage // 12)


def test_p10_temporary_hp_are_lost_first():
    bout = Bout(person(hp=8), beast())
    bout.casts("mira", SpellSpec("Ward", mechanics=written("[{kind: temp_hp, dice: 10}]")), "mira")
    seen = []

    for _ in range(2):
        hurt(bout.scene, "mira", 6)
        seen.append((bout["mira"].hp, bout["mira"].temp_hp))

    assert seen == [(8, 4), (6, 0)]


def test_p11_a_breath_once_a_rest():
    bout = Bout(person(traits=gifted("breath", BREATH % "{kind: uses}")), beast("a"), beast("b"))

    bout.uses("mira", "a", "b", dice=[13, 12, 4, 5])
    bout.passes(2)

    assert (bout["a"].hp, bout["b"].hp) == (3, 8)
    with pytest.raises(Refusal, match="until a rest ends"):
        bout.uses("mira", "a")
    recover(bout.scene, "mira")
    bout.uses("mira", "b", dice=[20, 1, 1])
    assert bout["b"].hp == 6


def test_p12_a_dragons_breath_comes_back_by_chance():
    bout = Bout(beast("dragon", mechanics=written(BREATH % "{kind: comes_back}")), person())
    bout.uses("dragon", "mira", dice=[20, 1, 1])

    bout.passes(dice=[3])
    with pytest.raises(Refusal, match="has not come back"):
        bout.uses("dragon", "mira")
    bout.passes(2, dice=[2])
    bout.uses("dragon", "mira", dice=[20, 1, 1])

    assert bout["mira"].hp == 6


def test_p15_two_who_riposte_make_three_attacks():
    riposte = "{when: am_missed, then: [{kind: free_attack}]}"
    bout = Bout(person(traits=gifted("riposte", riposte)), beast(mechanics=written(riposte)))

    bout.attacks("mira", "wolf", dice=[1, 1, 1])

    assert [one.attacker.key for one in bout.told(Attacked)] == ["mira", "wolf", "mira"]


def test_p16_thorns_kill_the_attacker_and_the_turn_goes_on():
    thorns = gifted("thorns", "{when: am_hit, whom: other, then: [{kind: harm, dice: 1d4}]}")
    bout = Bout(beast(hp=2, attacks_per_round=2), beast("rat"), person(traits=thorns))

    bout.attacks("wolf", "mira", dice=[15, 1, 3])

    assert (bout["wolf"].dead, bout.turn, bout["mira"].xp) == (True, (1, "rat"), 100)


def test_p17_an_aura_holds_while_its_owner_stands():
    aura = gifted("aura", "{whom: allies, then: [{kind: number, number: ac, by: 1}]}")
    bout = Bout(beast(), person(hp=2, traits=aura), person("bran"))
    assert [bout.numbers(key).ac.total for key in ("bran", "wolf")] == [11, 10]

    bout.attacks("wolf", "mira", dice=[15, 2])

    assert bout.numbers("bran").ac.total == 10


def test_p18_a_summoned_wolf_earns_for_its_summoner_and_goes_after_three_turns():
    bout = Bout(person(traits=gifted("call", WOLF)), beast("orc", hp=10))

    bout.uses("mira")
    wolf = bout.battle.acting
    bout.attacks(wolf, "orc", dice=[15, 4])
    bout.passes(5)

    assert (bout[wolf].summoner, bout["mira"].xp, bout.turn) == ("mira", 40, (3, wolf))
    bout.passes()
    assert [sheet.key for sheet in bout.battle.present()] == ["mira", "orc"]


def test_p19_a_bears_form_replaces_the_gear_for_a_while():
    bear = written(
        "[{kind: form, name: Bear, ac: 14, mechanics: [{kind: natural_attack, name: claws}]}]"
    )
    spell = SpellSpec("Bear", aim=Aim.SELF, mechanics=bear, duration=Duration(Span.ROUNDS, 10))
    bout = Bout(person(hp=7, max_hp=10, things=(SWORD,)), beast())

    def state():
        numbers = bout.numbers("mira")
        return numbers.attacks[0].attack.name, numbers.ac.total, bout["mira"].hp

    bout.casts("mira", spell)
    bout.passes(19)
    assert state() == ("claws", 14, 7)
    bout.passes()
    assert state() == ("sword", 10, 7)


@pytest.mark.parametrize("as_spell", [False, True])
def test_p20_a_bolt_for_each_mana_spent(as_spell):
    harm = "[{kind: harm, dice: 1d6, scale: {measure: mana, times: true}}]"
    bolt = f"{{when: use, whom: other, then: {harm}, limits: [{{kind: mana_cost, or_more: true}}]}}"
    bout = Bout(person(mana=4, traits=gifted("bolt", bolt)), beast())

    def shoot(**more):
        if as_spell:
            return bout.casts("mira", SpellSpec("Bolt", mechanics=written(harm)), "wolf", **more)
        return bout.uses("mira", "wolf", **more)

    with pytest.raises(Refusal, match="mana"):
        shoot(mana=5)
    shoot(mana=3, dice=[1, 2, 6])

    assert (bout["wolf"].hp, bout["mira"].mana) == (3, 1)


def test_p21_a_mana_potion_stops_at_the_maximum():
    potion = ThingSpec("Potion", mechanics=written("[{kind: mana, dice: 2d4}]"), consumable=True)
    bout = Bout(person(mana=6, things=(Thing("potion", potion),)), beast())

    bout.does("mira", Doing.THING, "potion", dice=[3, 4])

    assert (bout["mira"].mana, bout.told(ManaChanged)[0].by) == (10, 4)


@pytest.mark.parametrize(("die", "left"), [(2, ["bandit"]), (3, ["a", "b", "bandit"])])
def test_p22_the_elf_scares_off_the_undead(die, left):
    scare = gifted(
        "scare",
        "{when: use, whom: foes, ifs: [{kind: chance}, {kind: tagged, tag: undead}],"
        " then: [{kind: flees}]}",
    )
    bout = Bout(
        person(traits=scare), *(beast(key, mechanics=UNDEAD) for key in "ab"), beast("bandit")
    )

    bout.uses("mira", dice=[die])

    assert [sheet.key for sheet in bout.battle.present()] == ["mira", *left]


def test_p23_the_halfling_hides_until_she_attacks():
    hide = gifted(
        "hide",
        """
        {when: use, ifs: [{kind: chance, chance: {times: 3, out_of: 6}}],
         then: [{kind: number, number: attacks_on_me, by: -4}],
         timing: [{kind: until, moment: attack}, {kind: until, moment: cast}]}""",
    )
    bout = Bout(person(traits=hide, stats={"dexterity": 17}), beast())

    bout.uses("mira", dice=[3])
    bout.attacks("wolf", "mira", dice=[15])
    bout.attacks("mira", "wolf", dice=[1])
    bout.attacks("wolf", "mira", dice=[15, 1])

    assert [(one.ac, one.hit) for one in bout.told(Attacked)[::2]] == [(12, False), (12, True)]


@pytest.mark.parametrize(
    ("second", "dice", "hp"),
    [("mira", [15, 1, 3, 4], 21), ("bran", [15, 1], 29), ("mira", [2], 29)],
)
def test_p24_a_bear_hugs_only_when_both_paws_land(second, dice, hp):
    hug = written("{when: hit, whom: other, ifs: [{kind: nth}], then: [{kind: harm, dice: 2d8}]}")
    bear = beast(
        "bear", attack=Attack("paw", d("1-3"), count=2), attacks_per_round=2, mechanics=hug
    )
    bout = Bout(bear, person(hp=30), person("bran"))

    bout.attacks("bear", "mira", dice=[15, 1])
    bout.attacks("bear", second, dice=dice)
    bout.passes(2)
    bout.attacks("bear", "mira", dice=[15, 1])

    assert bout["mira"].hp == hp - 1


def test_p25_a_drain_adds_up_until_it_is_cured():
    drain = written("""
        {name: Drain, when: hit, whom: other, then: [{kind: number, number: max_hp, by: -3}],
         timing: [{kind: adds_up}]}""")
    bout = Bout(beast("wraith", mechanics=drain), person(hp=20))

    for _ in range(2):
        bout.attacks("wraith", "mira", dice=[15, 1])
        bout.passes()

    assert (bout.numbers("mira").max_hp.total, bout["mira"].hp) == (14, 14)
    apply_mechanics(
        bout.scene, ConditionSpec("Cure", "", written("[{kind: cure, effect: drain}]")), ["mira"]
    )
    settle(bout.scene)
    assert (bout.numbers("mira").max_hp.total, bout.effects("mira")) == (20, [])


def test_p26_a_hammer_stores_a_felling_and_spends_it():
    powers = written("""
        - {kind: power, when: fell, then: [{kind: counter, counter: might, most: 1}]}
        - {kind: power, name: Follow through, then: [{kind: roll_twice}],
           limits: [{kind: counter_cost, counter: might}, {kind: ticked}]}""")
    mira = person(things=(weapon("hammer", "1-6", *powers),))
    bout = Bout(mira, beast("a", hp=1), beast("b", hp=1), beast())
    for rat in "ab":
        bout.attacks("mira", rat, dice=[15, 1])
        bout.passes(1 + (rat == "a"))
    assert counter_of(bout["mira"], "hammer", "might") == 1

    bout.attacks("mira", "wolf", dice=[4, 16, 1], ticked=(bout.power("mira", "Follow through"),))

    assert (bout.told(Attacked)[-1].roll.total, counter_of(bout["mira"], "hammer", "might")) == (
        16,
        0,
    )


def test_the_helpless_fail_a_dex_check_unrolled():
    bout = Bout(beast("dragon", mechanics=written(BREATH % "")), person(), person("bran"))
    apply_mechanics(bout.scene, ConditionSpec("Held", "", written("[{kind: cannot}]")), ["mira"])

    bout.uses("dragon", "mira", dice=[2, 2])

    assert (bout["mira"].hp, bout.told(Checked)) == (6, [])


def test_after_a_whole_round_in_which_nobody_could_act_the_fight_waits():
    stone = (
        "{when: use, whom: allies, then: [{kind: cannot},"
        " {kind: power, when: at_once, whom: foes, then: [{kind: cannot}]}]}"
    )
    bout = Bout(person(traits=gifted("gaze", stone)), beast())

    bout.uses("mira")
    bout.scene.roller = ScriptedRoller()
    bout.battle.carry_on()

    assert bout.turn == (2, None)
    bout.passes()
    assert bout.turn == (3, None)
