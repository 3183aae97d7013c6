"""The starter races and traits do what their words say, in both languages."""

import pytest

from campaigns.rules.dice import ScriptedRoller
from campaigns.rules.refusals import Refusal
from characters.rules.checks import check_stat
from characters.rules.hitting import Attacked
from characters.rules.powers.weighing import MayRollAgain
from characters.rules.stats import Stat
from combat.rules.order import TurnLost
from tests.characters.powers.bouts import Bout
from tests.characters.powers.starters import Starter, tagged, wound
from tests.characters.rules.figures import beast, person, weapon

SWORD = (weapon("sword"),)


@pytest.fixture(params=["en", "ru"])
def starter(request):
    return Starter(request.param)


def hits(bout):
    return [one.hit for one in bout.told(Attacked)]


@pytest.mark.parametrize(("die", "left"), [(2, ["bandit"]), (3, ["bones", "imp", "bandit"])])
def test_p22_the_starter_elf_scares_off_the_unclean(starter, die, left):
    foes = tagged("bones", "undead"), tagged("imp", "spirit"), beast("bandit")
    bout = Bout(starter.of_race("elf"), *foes)

    bout.uses("mira", dice=[die])

    assert [sheet.key for sheet in bout.battle.present()] == ["mira", *left]


def test_p23_the_starter_halfling_hides_until_she_attacks(starter):
    bout = Bout(starter.of_race("halfling", stats={"dexterity": 17}), beast())

    bout.uses("mira", dice=[3])
    bout.attacks("wolf", "mira", dice=[15])
    bout.attacks("mira", "wolf", dice=[1])
    bout.attacks("wolf", "mira", dice=[15, 1])

    assert hits(bout) == [False, False, True]


@pytest.mark.parametrize(("hp", "damage"), [(5, 3), (4, 5)])
def test_a_cornered_badger_hits_harder_below_half(starter, hp, damage):
    bout = Bout(starter.with_trait("cornered-badger", hp=hp, max_hp=10, things=SWORD), beast())

    bout.attacks("mira", "wolf", dice=[15, 3])

    assert bout["wolf"].hp == 12 - damage


def test_a_blow_from_behind_needs_its_tick(starter):
    bout = Bout(starter.with_trait("from-behind", things=SWORD), beast())
    unseen = {"en": "unseen", "ru": "незаметно"}[starter.language]

    bout.attacks("mira", "wolf", dice=[15, 1])
    bout.passes()
    bout.attacks("mira", "wolf", dice=[15, 1, 5], ticked=(unseen,))

    assert bout["wolf"].hp == 5


def test_the_last_word_answers_one_miss_in_a_fight(starter):
    bout = Bout(beast(), beast("fox"), starter.with_trait("last-word", things=SWORD))

    bout.attacks("wolf", "mira", dice=[1, 15, 4])
    bout.attacks("fox", "mira", dice=[1])

    assert (bout["wolf"].hp, bout["fox"].hp) == (8, 12)


def test_fools_luck_offers_another_roll_only_after_a_failure(starter):
    bout = Bout(starter.with_trait("fools-luck"), beast())
    bout.scene.roller = ScriptedRoller([1, 20])

    check_stat(bout.scene, "mira", Stat.STR)
    assert not bout.told(MayRollAgain)
    check_stat(bout.scene, "mira", Stat.STR)

    assert len(bout.told(MayRollAgain)) == 1


def test_a_second_wind_takes_no_turn_and_comes_once(starter):
    bout = Bout(starter.with_trait("second-wind", hp=1, max_hp=10, level=2), beast())

    bout.uses("mira", dice=[3])

    assert (bout["mira"].hp, bout.turn) == (6, (1, "mira"))
    with pytest.raises(Refusal, match="until a rest ends"):
        bout.uses("mira")


def test_the_family_breath_reaches_two(starter):
    bout = Bout(starter.with_trait("dragon-in-the-family"), *map(beast, "abc"))

    with pytest.raises(Refusal, match="from 1 to 2"):
        bout.uses("mira", *"abc")
    bout.uses("mira", *"ab", dice=[20, 1, 4, 5])

    assert [bout[key].hp for key in "abc"] == [3, 8, 12]


def test_a_dog_heals_up_to_half(starter):
    bout = Bout(beast(), starter.with_trait("heals-like-a-dog", hp=3, max_hp=10))

    bout.passes(8)

    assert bout["mira"].hp == 5


def test_the_insufferable_draw_a_foe_off_a_friend(starter):
    bout = Bout(starter.with_trait("insufferable"), beast(), person("bran"))

    bout.uses("mira", "wolf", dice=[20])
    bout.passes()

    with pytest.raises(Refusal, match="Mira"):
        bout.attacks("wolf", "bran")


def test_a_commander_helps_friends_to_hit(starter):
    bout = Bout(person("bran"), beast(), starter.with_trait("born-to-command"))

    assert [bout.numbers(key).to_hit.total for key in ("bran", "wolf")] == [1, 0]


def test_one_who_will_not_lie_down_rises_once(starter):
    bout = Bout(beast(), starter.with_trait("will-not-lie-down"), person("bran"))

    wound(bout, "mira", 10)
    assert bout["mira"].hp == 1
    wound(bout, "mira", 1)

    assert not bout["mira"].standing


def test_the_quick_have_their_bonus_only_against_the_unhurt(starter):
    bout = Bout(starter.with_trait("quick-off-the-mark", things=SWORD), beast())

    bout.attacks("mira", "wolf", dice=[10, 1])
    bout.passes()
    bout.attacks("mira", "wolf", dice=[10])

    assert hits(bout) == [True, False]


@pytest.mark.parametrize(("tag", "dice"), [("giant", [1, 5]), ("dragon", [1, 5]), ("beast", [1])])
def test_the_bigger_they_are_the_harder_the_blow(starter, tag, dice):
    bout = Bout(starter.with_trait("bigger-they-are", things=SWORD), tagged("foe", tag))

    bout.attacks("mira", "foe", dice=[15, *dice])

    assert bout["foe"].hp == 12 - sum(dice)


def test_one_who_never_learnt_to_shudder_cannot_be_frightened(starter):
    bout = Bout(starter.with_trait("never-learnt-to-shudder"), beast())

    starter.afflict(bout, "mira", "frightened")

    assert bout.effects("mira") == []


def test_the_wolf_in_the_family_has_its_own_teeth_and_hide(starter):
    bout = Bout(starter.with_trait("wolf-by-the-mother", things=SWORD), beast())

    bout.uses("mira")
    bout.passes()
    bout.attacks("mira", "wolf", dice=[8, 4, 4])

    assert (bout["wolf"].hp, bout.numbers("mira").ac.total) == (4, 14)


def test_red_ink_buys_mana_with_hp(starter):
    bout = Bout(starter.with_trait("red-ink", mana=0), beast())

    bout.uses("mira", dice=[4])

    assert (bout["mira"].hp, bout["mira"].mana) == (7, 4)


def test_a_friends_fall_strengthens_the_next_blow(starter):
    mira = starter.with_trait("hands-off-my-friends", things=SWORD)
    bout = Bout(beast(), mira, person("bran", hp=1))

    bout.attacks("wolf", "bran", dice=[15, 1])
    bout.attacks("mira", "wolf", dice=[9, 1])

    assert bout["wolf"].hp == 9


def test_butterfingers_lose_the_next_attack_after_a_natural_1(starter):
    bout = Bout(starter.with_trait("butterfingers"), beast())

    bout.attacks("mira", "wolf", dice=[1])
    bout.passes()

    with pytest.raises(Refusal, match="cannot do that now"):
        bout.attacks("mira", "wolf")
    bout.passes(2)
    bout.attacks("mira", "wolf", dice=[2])


@pytest.mark.parametrize(("tag", "check", "lost"), [("beast", [13], 1), ("undead", [], 0)])
def test_the_squeamish_lose_a_turn_for_felling_the_living(starter, tag, check, lost):
    bout = Bout(starter.with_trait("squeamish", things=SWORD), tagged("foe", tag, hp=1), beast())

    bout.attacks("mira", "foe", dice=[15, 1, *check])
    bout.passes()

    assert len(bout.told(TurnLost)) == lost


@pytest.mark.parametrize("dark", [False, True])
def test_fear_of_the_dark_spoils_checks_in_the_dark(starter, dark):
    words = {"en": "in the dark", "ru": "в темноте"}[starter.language]
    bout = Bout(starter.with_trait("afraid-of-the-dark"), beast(), circumstances=(words,) * dark)
    bout.scene.roller = ScriptedRoller([11])

    assert check_stat(bout.scene, "mira", Stat.STR).passed is not dark


def test_the_slow_to_harness_fumble_only_the_first_round(starter):
    bout = Bout(starter.with_trait("slow-to-harness", things=SWORD), beast())

    bout.attacks("mira", "wolf", dice=[15, 2])
    bout.passes()
    bout.attacks("mira", "wolf", dice=[15, 1])

    assert hits(bout) == [False, True]
