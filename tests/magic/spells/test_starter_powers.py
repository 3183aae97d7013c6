"""The starter spells that rest on powers do what their words say, in both languages."""

import pytest

from campaigns.library.kinds import starter_set
from campaigns.rules.refusals import Refusal
from characters.rules.health import hurt
from characters.rules.mechanics import DamageType
from characters.rules.powers.settling import settle
from characters.rules.sheet import Side
from magic.kinds import SPELL
from tests.characters.powers.bouts import Bout, written
from tests.characters.rules.figures import beast, person

UNDEAD = written("[{kind: tag, tag: undead}, {kind: immune_to, tag: 'sleep, fear'}]")


@pytest.fixture(params=["en", "ru"])
def spells(request):
    return starter_set(SPELL, request.param)


def strike(bout, key, damage, damage_type=DamageType.PHYSICAL):
    hurt(bout.scene, key, damage, damage_type)
    settle(bout.scene)


def test_the_lullaby_spares_the_great_and_the_sleepless_and_ends_at_a_wound(spells):
    foes = beast("rat", hp=4), beast("bones", hp=4, mechanics=UNDEAD), beast("ogre", hp=30)
    bout = Bout(person(), *reversed(foes))

    bout.casts("mira", spells["lullaby"], "ogre", "bones", "rat", dice=[2, 2, 15])

    assert [key for key in ("rat", "bones", "ogre") if bout.numbers(key).bans] == ["rat"]
    strike(bout, "rat", 1)
    assert not bout.numbers("rat").bans


def test_a_cobweb_holds_those_who_fail_until_it_is_burnt(spells):
    bout = Bout(person(), beast(), beast("fox"))

    bout.casts("mira", spells["cobweb"], "wolf", "fox", dice=[20, 1])
    strike(bout, "wolf", 1)

    with pytest.raises(Refusal, match=spells["cobweb"].name):
        bout.attacks("wolf", "mira")
    assert not bout.effects("fox")
    strike(bout, "wolf", 1, DamageType.FIRE)
    assert not bout.effects("wolf")


@pytest.mark.parametrize(("nature", "dice", "hp"), [((), [3, 4], (5, 5)), (UNDEAD, [], (2, 12))])
def test_the_leech_feeds_on_the_living_alone(spells, nature, dice, hp):
    bout = Bout(person(hp=2, max_hp=10), beast(mechanics=nature))

    bout.casts("mira", spells["leech"], "wolf", dice=[15, *dice])

    assert (bout["mira"].hp, bout["wolf"].hp) == hp


def test_thunder_is_sold_by_the_mana(spells):
    bout = Bout(person(), beast())

    bout.casts("mira", spells["thunder-by-weight"], "wolf", mana=3, dice=[15, 1, 2, 4])

    assert (bout["wolf"].hp, bout["mira"].mana) == (5, 7)


def test_the_grey_helper_fights_for_four_turns(spells):
    bout = Bout(person(), beast("orc"))

    bout.casts("mira", spells["grey-helper"])
    bout.attacks(bout.battle.acting, "orc", dice=[9, 4])
    bout.passes(8)

    assert (bout["orc"].hp, len(bout.battle.present())) == (8, 3)
    bout.passes()
    assert len(bout.battle.present()) == 2


def test_a_bear_strikes_twice_and_casts_nothing(spells):
    bout = Bout(person(), beast())

    bout.casts("mira", spells["bearskin"], dice=[2, 3])
    bout.passes()

    with pytest.raises(Refusal, match=spells["bearskin"].mechanics[0].name):
        bout.casts("mira", spells["spark"], "wolf")
    for _ in range(2):
        bout.attacks("mira", "wolf", dice=[8, 4])
    assert (bout["wolf"].hp, bout["mira"].temp_hp) == (4, 5)


def test_a_puppet_changes_sides_until_it_shakes_off_the_strings(spells):
    bout = Bout(person(), beast(), beast("orc"))

    bout.casts("mira", spells["mind-control"], "wolf", dice=[1])

    assert bout["wolf"].side is Side.PARTY
    bout.passes(dice=[1])
    assert bout["wolf"].side is Side.FOES


def test_death_is_put_off_once(spells):
    bout = Bout(person(hp=3, max_hp=10), beast(), person("bran"))
    bout.casts("mira", spells["not-today"], "mira")

    bout.attacks("wolf", "mira", dice=[15, 3, 1, 2])

    assert bout["mira"].hp == 3
    strike(bout, "mira", 3)
    assert not bout["mira"].standing


def test_a_banked_ember_flares_as_it_runs_out_and_earns_its_caster_the_xp(spells):
    bout = Bout(person(), beast(hp=20))
    bout.casts("mira", spells["banked-ember"], "wolf", dice=[15])

    bout.passes(4, dice=[2] * 5)

    assert (bout["wolf"].hp, bout["mira"].xp) == (9, 55)


def test_cockcrow_burns_the_unclean_and_sends_the_lesser_home(spells):
    foes = beast("bones", mechanics=UNDEAD), beast("wight", hp=30, mechanics=UNDEAD), beast()
    bout = Bout(person(), *foes)

    bout.casts("mira", spells["cockcrow"], "bones", "wight", "wolf", dice=[5, 20])

    left = {one.key: one.hp for one in bout.battle.present()}
    assert left == {"mira": 10, "wight": 25, "wolf": 12}


def test_drawing_the_venom_ends_a_poison_by_its_tag(spells):
    bout = Bout(person("hag"), person(), beast())
    bout.casts("hag", spells["marsh-breath"], "mira", dice=[1, 2])
    assert bout.effects("mira")

    bout.casts("mira", spells["draw-the-venom"], "mira")

    assert not bout.effects("mira")
