"""Powers through the real actions and pages. Every action here is also undone and compared."""

import pytest

from campaigns.rules.refusals import NotAllowed, Refusal, Stale
from characters.party.actions.giving import give_condition
from characters.powers import actions
from characters.prompts.models import Prompt
from characters.rules.stats import Stat
from characters.sheets.actions import deeds
from characters.sheets.models import Sheet
from characters.trade.actions import offers
from combat.fights.models import FoesShown
from combat.rules.deeds import Doing
from tests.characters.heroes import fresh, hero, thing_key
from tests.characters.powers import gifts
from tests.characters.powers.bouts import written
from tests.characters.powers.gifts import power_key, traits
from tests.combat.fights.arena import Arena, fighter, foe
from tests.leaks import all_that_reaches

CALL = """{when: use, timing: [{kind: lasts, dice: 3}],
  then: [{kind: summon, name: Wolf, mechanics: [{kind: natural_attack, name: teeth}]}]}"""


def zap(seat, row, target):
    return seat.does(actions.use_power, row.key, power_key(row, "Wand"), [target.key])


def effects_of(row):
    return [effect.name for effect in fresh(row).value.build.effects]


def test_p13_a_wand_keeps_its_charges_in_a_friends_hands(table):
    mira = hero(table, hp=20, things=[gifts.wand()])
    bran = hero(table, "Bran", table.other)
    for _ in range(2):
        zap(table.owner, mira, mira)

    offer = table.owner.does(offers.offer_thing, mira.key, bran.key, thing_key(mira, "Wand")).result
    if offer:
        table.other.does(offers.accept_offer, offer)

    assert "5 left" in table.other.region(f"sheet_attacks:{bran.key}")
    for _ in range(5):
        zap(table.other, bran, mira)
    with pytest.raises(Refusal, match="too few charges"):
        zap(table.other, bran, mira)
    assert (fresh(mira).hp, [one.spec.name for one in fresh(bran).things]) == (13, ["Wand"])


def test_p14_luck_rolls_a_failed_check_again_once_a_day(table):
    mira = hero(table, skills={"Fishing": 12}, traits=traits(Luck=gifts.LUCK))
    failed = table.owner.does(deeds.check_skill, mira.key, "Fishing", dice=[17])
    assert "roll again" in table.owner.region("moment")
    assert "roll again" not in table.other.region("moment")

    table.owner.does(actions.roll_again, failed.number, 1, dice=[4])

    log = table.owner.get("journal").text
    assert "17" in log
    assert "success" in table.owner.reads()[-1]
    bran = hero(table, "Bran", table.other, skills={"Fishing": 12})
    table.other.does(deeds.check_skill, bran.key, "Fishing", dice=[4])
    assert fresh(mira).value.build.skills == fresh(bran).value.build.skills
    table.owner.does(deeds.check_skill, mira.key, "Fishing", dice=[17])
    assert "roll again" not in table.owner.region("moment")


def test_a_second_try_is_offered_only_until_the_next_step(table):
    mira = hero(table, traits=traits(Luck=gifts.LUCK))
    failed = table.owner.does(deeds.check_stat, mira.key, Stat.STR, dice=[17])

    table.owner.does(deeds.check_stat, mira.key, Stat.STR, dice=[2])

    assert "roll again" not in table.owner.region("moment")
    with pytest.raises(Stale, match="moved on"):
        table.owner.does(actions.roll_again, failed.number, 1)


def test_a_missed_attack_is_rolled_again_after_the_turn_has_moved(table):
    fighter(table, traits=traits(Luck=gifts.LUCK))
    arena = Arena(table, foe())
    missed = arena.attacks("Mira", "Wolf", dice=[2])

    table.owner.does(actions.roll_again, missed.number, 1, dice=[15, 4])

    assert (arena["Wolf"].hp, arena.turn) == (8, (1, "Wolf"))


def test_p18_the_summoner_plays_the_wolf_and_undo_takes_it_out_whole(table):
    mira = fighter(table, traits=traits(Call=CALL))
    arena = Arena(table, foe("Orc", hp=10))
    arena.does("Mira", Doing.POWER, power_key(mira, "Call"))
    assert arena.order == ["Mira", "Wolf", "Orc"]

    with pytest.raises(NotAllowed):
        arena.attacks("Wolf", "Orc", by=table.other)
    arena.attacks("Wolf", "Orc", by=table.owner, dice=[15, 4])

    assert fresh(mira).xp == 40
    table.gm.undoes()
    table.gm.undoes()
    assert arena.order == ["Mira", "Orc"]
    assert not Sheet.objects.filter(campaign=table.campaign, name="Wolf").exists()


def test_a_ticked_circumstance_counts_and_the_journal_says_so(table):
    mira = fighter(table, traits=traits(Backstab=gifts.BACKSTAB))
    arena = Arena(table, foe())
    assert 'name="ticked" value="unseen"' in table.owner.region("fight_turn")
    table.dice(15, 2, 5)

    blow = {"doing": "attack", "using": arena.weapon("Mira"), "targets": arena["Wolf"].key}
    table.owner.post("take_turn", mira.key, ticked="unseen", round=1, **blow)

    assert arena["Wolf"].hp == 5
    assert "Mira counts on a circumstance: unseen." in table.other.reads()


@pytest.mark.parametrize("on_the_fighter", [False, True])
def test_a_circumstance_that_the_gm_sets_needs_no_tick(table, on_the_fighter):
    mira = fighter(table, traits=traits(Backstab=gifts.BACKSTAB))
    arena = Arena(table, foe())
    assert 'value="unseen"' in table.gm.region("moment")

    where = {"sheet": mira.key} if on_the_fighter else {}
    table.gm.post("set_circumstance", name="Unseen", holds="on", **where)

    assert 'name="ticked"' not in table.owner.region("fight_turn")
    arena.attacks("Mira", "Wolf", dice=[15, 2, 5])
    assert arena["Wolf"].hp == 5


def test_a_table_with_no_powers_is_shown_nothing_of_them(table):
    fighter(table)
    Arena(table, foe())

    assert [seat.region("moment").strip() for seat in (table.gm, table.owner)] == ["", ""]


def test_a_power_that_is_switched_off_keeps_its_use(table):
    mira = fighter(table, traits=traits(Thorns=gifts.THORNS))
    arena = Arena(table, foe())
    switch = (actions.switch_power, mira.key, power_key(mira, "Thorns"))
    hp = []

    for on in (False, True):
        table.owner.does(*switch, on=on)
        arena.next()
        arena.attacks("Wolf", "Mira", dice=[15, 1])
        hp.append(arena["Wolf"].hp)

    assert hp == [12, 11]


def test_a_power_used_from_the_sheet_in_a_fight_is_the_turns_action(table):
    mira = fighter(table, traits=traits(Ward=gifts.WARD))
    arena = Arena(table, foe())

    table.owner.does(actions.use_power, mira.key, power_key(mira, "Ward"))

    assert (fresh(mira).temp_hp, arena.turn) == (5, (1, "Mira"))
    with pytest.raises(Refusal, match="already"):
        arena.attacks("Mira", "Wolf")


def test_a_player_ends_only_an_effect_that_they_put_on(table):
    mira, bran = hero(table), hero(table, "Bran", table.other)
    table.owner.post("add_effect", mira.key, entry="drunk")
    table.gm.does(give_condition, [bran.key], "drunk")
    assert effects_of(mira) == ["Drunk"]

    table.other.post("add_effect", bran.key, entry="drunk")
    table.owner.post("end_effect", mira.key, name="Drunk")
    table.other.post("end_effect", bran.key, name="Drunk")

    assert (effects_of(mira), effects_of(bran)) == ([], ["Drunk"])


def test_a_power_puts_its_dilemma_to_the_player(table):
    ways = "[{name: Greed, mechanics: [{kind: coins, dice: 5}]}, {name: Calm}]"
    offer = f"{{when: use, then: [{{kind: dilemma, ways: {ways}}}]}}"
    mira = hero(table, traits=traits(Voices=offer))

    table.owner.does(actions.use_power, mira.key, power_key(mira, "Voices"))

    assert Prompt.objects.filter(campaign=table.campaign).count() == 1
    assert "Greed" in table.owner.get("home").text


def test_a_secret_power_works_unread_until_the_gm_reveals_it(table):
    mira = hero(table, worn=[gifts.cursed_blade()])
    arena = Arena(table, foe())
    arena.attacks("Mira", "Wolf", dice=[15, 3])
    assert fresh(mira).hp == 9
    assert "unknown effect: mira takes 1 damage" in " ".join(table.owner.reads()).lower()
    assert "Mira uses “Blade: Bloodthirst”." in table.gm.reads()
    assert "Bloodthirst" in table.gm.region(f"sheet_things:{mira.key}")
    assert "Bloodthirst" not in all_that_reaches(table, table.owner)

    table.gm.does(actions.reveal_powers, mira.key, thing_key(mira, "Blade"))

    assert "Bloodthirst" in table.owner.region(f"sheet_things:{mira.key}")


def test_players_read_neither_the_text_nor_the_limits_of_a_foes_power(table):
    fighter(table)
    spit = written("""{name: Spit, when: hit, whom: other, limits: [{kind: charges, charges: 77}],
      then: [{kind: harm, dice: 1}, {kind: remind, text: Only salt stops it}]}""")
    arena = Arena(table, foe(mechanics=spit), shown=FoesShown.WORDS)
    arena.next()

    arena.attacks("Wolf", "Mira", dice=[15, 1])

    sent, told = all_that_reaches(table, table.owner), " ".join(table.gm.reads())
    assert arena["Mira"].hp == 8
    for secret in ("76 left", "Only salt"):
        assert (secret in told, secret in sent) == (True, False)
