"""The starter set's enchanted things do what their words say, in both languages."""

import pytest

from campaigns.rules.dice import ScriptedRoller
from characters.rules.hitting import Attacked
from characters.rules.powers.settling import settle
from characters.rules.powers.uses import uses_left
from characters.rules.rest import recover
from combat.rules.deeds import Doing
from tests.characters.powers.bouts import Bout, written
from tests.characters.powers.starters import Starter, tagged, wound
from tests.characters.rules.figures import beast, person


@pytest.fixture(params=["en", "ru"])
def starter(request):
    return Starter(request.param)


def rest(bout, dice=()):
    bout.scene.roller = ScriptedRoller(dice)
    recover(bout.scene, "mira")
    settle(bout.scene)


@pytest.mark.parametrize(
    ("thing", "hp"), [("dagger", 12), ("silver-dagger", 9), ("frost-blade", 8)]
)
def test_silver_and_enchanted_blades_bite_where_iron_does_not(starter, thing, hp):
    hide = written("""
        {ifs: [{kind: blow_tag, tag: 'silver, magic', negated: true}],
         then: [{kind: withstands, degree: immune}]}""")
    bout = Bout(starter.with_thing(thing), beast("wight", mechanics=hide))

    bout.attacks("mira", "wight", dice=[15, 3])

    assert bout["wight"].hp == hp


@pytest.mark.parametrize(("tag", "dice"), [("undead", [1, 4]), ("spirit", [1, 4]), ("beast", [])])
def test_the_aspen_spear_is_for_the_unclean(starter, tag, dice):
    bout = Bout(starter.with_thing("aspen-spear"), tagged("foe", tag))

    bout.attacks("mira", "foe", dice=[9, *dice])

    assert bout["foe"].hp == 12 - sum(dice)


@pytest.mark.parametrize(("tag", "hp"), [("beast", 10), ("undead", 1)])
def test_the_thirsty_blade_drinks_three_times_from_the_living(starter, tag, hp):
    bout = Bout(starter.with_thing("thirsty-blade", hp=1, max_hp=20), tagged("foe", tag, hp=40))

    for _ in range(4):
        bout.attacks("mira", "foe", dice=[15, 7])
        bout.passes()

    assert bout["mira"].hp == hp


def test_the_thunder_hammer_stuns_on_a_natural_20(starter):
    bout = Bout(starter.with_thing("thunder-hammer"), beast())

    bout.attacks("mira", "wolf", dice=[20, 1, 1, 3, 3])

    assert (bout["wolf"].hp, bout.turn) == (4, (2, "mira"))


def test_the_adders_tooth_poisons_three_times(starter):
    bout = Bout(starter.with_thing("adders-tooth"), beast())

    bout.attacks("mira", "wolf", dice=[15, 1, 20, 2])
    bout.passes(8, dice=[2, 2])

    assert (bout["wolf"].hp, bout.effects("wolf")) == (5, [])


def test_the_tally_axe_spends_a_felling_on_a_harder_blow(starter):
    bout = Bout(starter.with_thing("tally-axe"), beast("rat", hp=1), beast())
    settle_up = bout.numbers("mira").powers.every[1].key
    bout.attacks("mira", "rat", dice=[15, 1])
    bout.passes()

    bout.attacks("mira", "wolf", dice=[15, 1, 8], ticked=(settle_up,))

    assert bout["wolf"].hp == 3


def test_the_eager_cudgel_has_a_go_after_a_miss(starter):
    bout = Bout(starter.with_thing("eager-cudgel"), beast())

    bout.attacks("mira", "wolf", dice=[2, 15, 4])

    assert bout["wolf"].hp == 8


def test_the_bargain_sabre_secretly_bites_its_owner(starter):
    bout = Bout(starter.with_thing("bargain-sabre"), beast())

    bout.attacks("mira", "wolf", dice=[2, 2, 3])

    (curse,) = bout.numbers("mira").powers.every
    assert (bout["mira"].hp, curse.power.secret) == (7, True)


def test_the_hedgehog_coat_pricks(starter):
    bout = Bout(beast(), starter.with_thing("hedgehog-coat"))

    bout.attacks("wolf", "mira", dice=[15, 1, 3])

    assert bout["wolf"].hp == 9


def test_the_watchful_shield_turns_one_blow_in_a_fight(starter):
    bout = Bout(beast(), beast("fox"), starter.with_thing("watchful-shield"))

    bout.attacks("wolf", "mira", dice=[15])
    bout.attacks("fox", "mira", dice=[15, 2])

    assert bout["mira"].hp == 8


def test_the_wand_of_wasps_regains_a_charge_with_a_rest(starter):
    bout = Bout(starter.with_thing("wand-of-wasps"), beast())
    for _ in range(2):
        bout.uses("mira", "wolf", dice=[1, 2])
        bout.passes()

    rest(bout)

    (wand,) = bout.numbers("mira").powers.every
    assert (bout["wolf"].hp, uses_left(bout.scene, "mira", wand)) == (6, 6)


def test_the_psaltery_lulls_the_least_of_the_foes(starter):
    bout = Bout(starter.with_thing("drowsy-psaltery"), beast("ogre", hp=30), beast("rat", hp=4))

    bout.uses("mira", dice=[2, 2, 20])

    assert [key for key in ("ogre", "rat") if bout.numbers(key).bans] == ["rat"]


def test_the_cap_hides_its_wearer_until_she_attacks(starter):
    bout = Bout(starter.with_thing("cap-of-invisibility"), beast())

    bout.uses("mira")
    bout.attacks("wolf", "mira", dice=[16])
    bout.attacks("mira", "wolf", dice=[2])
    bout.attacks("wolf", "mira", dice=[16, 1])

    assert [one.hit for one in bout.told(Attacked)] == [False, False, True]


def test_both_lads_from_the_casket_fight(starter):
    bout = Bout(starter.with_thing("two-from-the-casket"), beast())

    bout.uses("mira")
    for _ in range(2):
        bout.attacks(bout.battle.acting, "wolf", dice=[10, 3])

    assert (bout["wolf"].hp, bout.turn) == (6, (1, "wolf"))


def test_under_the_old_banner_friends_are_harder_to_hit_or_frighten(starter):
    bout = Bout(starter.with_thing("old-banner"), beast(), person("bran"))

    starter.afflict(bout, "bran", "frightened")

    assert (bout.numbers("bran").ac.total, bout.numbers("bran").ban_on("attack")) == (11, None)


def test_the_firebirds_feather_works_once_and_no_rest_renews_it(starter):
    bout = Bout(beast(), starter.with_thing("firebird-feather"), person("bran"))
    bout.scene.roller = ScriptedRoller([3, 4])

    wound(bout, "mira", 10)
    assert bout["mira"].hp == 7
    rest(bout, [1])
    wound(bout, "mira", 10)

    assert not bout["mira"].standing


def test_the_homing_penny_pays_once_a_day(starter):
    bout = Bout(starter.with_thing("homing-penny"), beast())

    rest(bout, [3])
    rest(bout, [4])

    assert bout["mira"].coins == 3


def test_the_mana_potion_restores_mana(starter):
    bout = Bout(starter.with_thing("mana-potion", mana=1), beast())

    bout.does("mira", Doing.THING, "mana-potion", dice=[3, 4])

    assert bout["mira"].mana == 8


def test_the_bottled_thunderstorm_strikes_three_foes_and_not_its_owner(starter):
    bout = Bout(starter.with_thing("bottled-thunderstorm"), *map(beast, "abcd"))

    bout.does("mira", Doing.THING, "bottled-thunderstorm", dice=[20, 20, 1, 4, 4])

    assert [one.hp for one in bout.battle.present()] == [10, 4, 4, 8, 12]
