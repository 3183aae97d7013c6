"""Whose turn it is, however the order is edited, and when effects end."""

import pytest

from campaigns.core.models import Phase
from campaigns.rules.refusals import Refusal
from characters.party.actions.giving import give_effect
from characters.rules.durations import Duration, Span
from characters.rules.mechanics import ChangeStat, Harm
from characters.rules.sheet import Side
from characters.rules.specs import ConditionSpec
from characters.rules.stats import Stat
from combat.fights.actions.fighters import move_fighter, remove_fighter
from combat.fights.actions.fights import end_fight
from combat.fights.actions.turns import roll_initiative
from combat.rules.deeds import Doing
from combat.rules.ending import EffectFate
from tests.characters.heroes import hero
from tests.combat.fights.arena import Arena, d, foe

BURNING = ConditionSpec("Burning", mechanics=(Harm(d("1"), each_round=True),))


def slowing(rounds):
    slow = (ChangeStat(Stat.DEX, -6),)
    return ConditionSpec("Slowed", mechanics=slow, duration=Duration(Span.ROUNDS, rounds))


@pytest.fixture
def abc(table):
    return Arena(table, foe("A"), foe("B"), foe("C"))


def test_removing_an_earlier_fighter_leaves_the_turn_where_it_is(table, abc):
    abc.next()

    table.gm.does(remove_fighter, abc["A"].key)

    assert abc.turn == (1, "B")
    abc.next()
    assert abc.turn == (1, "C")


def test_removing_the_last_starts_the_next_round_and_an_empty_fight_still_shows(table, abc):
    abc.next(2)

    table.gm.does(remove_fighter, abc["C"].key)
    assert abc.turn == (2, "A")

    for name in "AB":
        table.gm.does(remove_fighter, abc[name].key)
    assert "Nobody is left in the fight." in table.gm.get("fight").text
    assert table.owner.get("fight").status_code == 200


def test_editing_the_order_fires_no_burn_and_gives_no_second_turn(table, abc):
    table.gm.does(give_effect, [abc["B"].key], BURNING)
    abc.next(2)
    burnt = abc["B"].hp

    abc.bring(foe("Wolf"))
    table.gm.does(move_fighter, abc["B"].key, None)
    abc.next()
    assert abc.turn == (1, "Wolf")
    abc.next()

    assert (abc.turn, abc["B"].hp) == ((2, "A"), burnt)


def test_undo_on_the_first_turn_never_gives_a_round_0(table, abc):
    table.gm.undoes()

    assert (abc.now, table.campaign.phase) == (None, Phase.PLAY)


def test_ending_a_fight_can_be_taken_back(table, abc):
    abc.next(10)
    table.gm.does(give_effect, [abc["A"].key], slowing(3))
    effects = abc["A"].effects

    table.gm.does(end_fight)
    table.gm.undoes()

    assert (abc.turn, abc["A"].effects) == ((4, "B"), effects)


@pytest.mark.parametrize(
    ("names", "target"), [("ABC", "A"), ("ABC", "B"), ("ABC", "C"), ("A", "A")]
)
def test_a_one_round_slowing_covers_exactly_one_of_the_targets_turns(table, names, target):
    arena = Arena(table, *map(foe, names))
    table.gm.does(give_effect, [arena[target].key], slowing(1))
    slowed_turns = 0

    for _ in range(3 * len(names)):
        arena.next()
        slowed_turns += arena.turn[1] == target and bool(arena[target].effects)

    assert slowed_turns == 1


def test_an_effect_returns_with_its_time_on_undo_and_ends_once(table, abc):
    table.gm.does(give_effect, [abc["B"].key], slowing(1))
    abc.next()
    last_seen = abc["B"].effects
    abc.next()
    assert not abc["B"].effects

    table.gm.undoes()
    assert abc["B"].effects == last_seen
    abc.next(4)

    assert table.gm.reads().count("B: “Slowed” ends.") == 1


@pytest.mark.parametrize("players_click", [True, False])
def test_poison_ticks_once_whoever_ends_the_turn_and_however_many_tabs_do(table, players_click):
    mira = hero(table)
    arena = Arena(table, foe())
    table.gm.does(give_effect, [mira.key], BURNING)
    start = arena["Mira"].hp

    arena.does("Mira", Doing.PASS) if players_click else arena.next()
    tabs = [table.gm.post("next_turn", acting=arena["Wolf"].key, round=1) for _ in "12"]

    assert [reply.status_code for reply in tabs] == [200, 409]
    assert (arena.turn, arena["Mira"].hp) == ((2, "Mira"), start - 1)


def test_initiative_ties_go_to_the_higher_dexterity_then_to_who_joined_first(table):
    hero(table, "Slow")
    hero(table, "Quick", stats={"dexterity": 13})
    hero(table, "Nimble", stats={"dexterity": 17})

    arena = Arena(table, foe(), dice=[10, 10, 9, 10])

    assert arena.order == ["Nimble", "Quick", "Slow", "Wolf"]


def test_by_sides_the_party_goes_first_even_when_it_joins_late(table):
    table.house_rules(turn_order="sides")
    arena = Arena(table, foe(), dice=[])

    arena.bring(sheets=[hero(table).key])

    assert (arena.order, arena.turn) == (["Mira", "Wolf"], (1, "Wolf"))


def test_the_first_turn_waits_for_those_who_throw_their_own_initiative(table):
    table.house_rules(dice="real")
    mira = hero(table)
    arena = Arena(table, foe(), dice=[10])
    assert arena.turn == (1, None)

    table.owner.does(roll_initiative, mira.key, dice=[15])

    assert arena.turn == (1, "Mira")


def test_the_surprised_miss_the_first_round(table):
    hero(table)
    arena = Arena(table, foe(), surprised=Side.PARTY)

    assert arena.turn == (1, "Wolf")
    arena.next()
    assert arena.turn == (2, "Mira")


def test_one_who_waits_acts_once_later_in_the_round(abc):
    abc.does("A", Doing.WAIT)
    abc.does("A", Doing.STEP_IN)
    turns = [abc.turn]
    for _ in range(3):
        abc.next()
        turns.append(abc.turn)

    assert turns == [(1, "B"), (1, "A"), (1, "C"), (2, "A")]


@pytest.mark.parametrize(("run_out", "hp"), [(True, 7), (False, 10)])
def test_at_the_end_lasting_harm_is_run_out_or_cleared(table, run_out, hp):
    mira = hero(table)
    arena = Arena(table, foe())
    fire = ConditionSpec("Fire", "", BURNING.mechanics, Duration(Span.ROUNDS, 3))
    table.gm.does(give_effect, [mira.key], fire)
    struck = 10 - arena["Mira"].hp

    table.gm.does(
        end_fight, {mira.key: {"Fire": EffectFate.RUN_OUT if run_out else EffectFate.CLEAR}}
    )

    assert (arena["Mira"].hp, arena["Mira"].effects) == (hp - (0 if run_out else struck), ())


def test_a_round_is_a_minute_and_a_past_fight_reads_round_by_round(table, abc):
    clock = table.campaign.clock
    abc.next(7)

    table.gm.does(end_fight)

    assert table.campaign.clock == clock + 3
    assert "Round 3" in table.owner.get("past_fight", abc.key).text
    with pytest.raises(Refusal, match="The fight is over"):
        table.gm.does(end_fight)
