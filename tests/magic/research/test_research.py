"""Research from the wish to the verdict, under each of its house rules."""

from dataclasses import replace

import pytest

from campaigns.proposals.queries import other_matters
from campaigns.rules.refusals import NotAllowed, Refusal, Stale
from characters.pauses.actions.pauses import choose_rest, close_pause
from characters.pauses.models import PauseKind
from characters.rules.mechanics import DamageType, Harm
from magic.casting.actions import cast
from magic.research.actions.topics import (
    add_points,
    declare_topic,
    go_on,
    research,
    shelve_topic,
    study_spell,
)
from magic.research.actions.verdicts import give_verdict
from magic.research.models import Stage
from magic.rules.research import PointSource, ResearchOutcome, verdicts
from magic.rules.specs import SpellSpec
from magic.spells.queries.spellbooks import shelves
from tests.characters.heroes import fresh, hero
from tests.characters.rules.figures import d
from tests.magic.casters import (
    mage,
    open_spells,
    pause,
    research_through_a_rest,
    stored,
    succeeded,
    topic_of,
)
from tests.tables import every_row

EMBER = SpellSpec("Tame ember", level=3, cost=4, mechanics=(Harm(d("d6"), DamageType.FIRE),))


def restrict(table, topic, spell=EMBER, outcome=ResearchOutcome.RESTRICTED, note="Closer"):
    seen = len(verdicts(stored(topic).story))
    return table.gm.does(give_verdict, topic, outcome, spell, note=note, seen=seen).result


def inbox(table):
    return [matter.title for ask in other_matters for matter in ask(table.gm.viewer)]


def succeed_again(table, topic):
    table.owner.does(go_on, topic)
    research_through_a_rest(table, topic, 1)


def assert_refused(table, sentence, seat, *deed):
    before = every_row(table.campaign.pk)
    with pytest.raises(Refusal, match=sentence):
        seat.does(*deed)
    assert every_row(table.campaign.pk) == before


def test_e33_each_failure_adds_a_point_until_the_topic_is_struck(table):
    topic = topic_of(table, mage(table))

    seen = []
    for face in (7, 3, 3):
        research_through_a_rest(table, topic, face)
        seen.append((stored(topic).points, stored(topic).stage))

    assert seen == [(2, Stage.OPEN), (3, Stage.OPEN), (3, Stage.SUCCEEDED)]
    assert "Ilya researches “Tame fire”: 7 against 1 RP. Not yet; it now has 2 RP." in (
        table.other.reads()
    )


@pytest.mark.parametrize(("heals", "dice", "hp"), [(True, [4], 7), (False, [], 3)])
def test_e34_a_researcher_regains_no_mana(table, heals, dice, hp):
    table.house_rules(research_heals=heals)
    ilya = mage(table, mana=2, hp=3, max_hp=10)

    research_through_a_rest(table, topic_of(table, ilya), 20, dice)

    assert (fresh(ilya).mana, fresh(ilya).hp) == (2, hp)


def test_a_caster_with_a_topic_who_rests_regains_mana(table):
    ilya = mage(table, mana=2)
    topic_of(table, ilya)

    table.gm.does(close_pause, pause(table))

    assert fresh(ilya).mana == 10


def test_e35_a_library_adds_points(table):
    topic = topic_of(table, mage(table))
    research_through_a_rest(table, topic, 20)

    table.gm.does(add_points, topic, 3, PointSource.LIBRARY, "the abbey's shelves")
    told = table.last_line
    research_through_a_rest(table, topic, 5)

    assert told == "Ilya gains 3 RP on “Tame fire”, and has 5. A library: the abbey's shelves."
    assert stored(topic).stage == Stage.SUCCEEDED


def test_e36_a_book_spell_is_learnt_as_written_with_no_verdict(table):
    table.house_rules(book_spells="researched")
    ilya = mage(table)
    assert_refused(table, "must be researched", table.owner, cast, ilya.key, "pocket-star")

    topic = table.owner.does(study_spell, ilya.key, "pocket-star").result
    research_through_a_rest(table, topic, 10)
    table.owner.does(cast, ilya.key, "pocket-star")

    assert open_spells(table, ilya) == {"pocket-star"}
    assert stored(topic).stage == Stage.FULFILLED
    assert not inbox(table)


@pytest.mark.parametrize(("book_rp", "learnt"), [(10, {"spark"}), (9, set())])
def test_book_rp_is_where_the_study_of_a_book_spell_starts(table, book_rp, learnt):
    table.house_rules(book_spells="researched", book_rp=book_rp)
    ilya = mage(table)

    research_through_a_rest(table, table.owner.does(study_spell, ilya.key, "spark").result, 10)

    assert open_spells(table, ilya) == learnt


def test_only_an_unstudied_spell_of_an_open_level_is_studied_and_only_once(table):
    ilya = mage(table)
    assert_refused(table, "needs no research", table.owner, study_spell, ilya.key, "spark")
    table.house_rules(book_spells="researched")
    table.owner.does(study_spell, ilya.key, "spark")

    assert_refused(table, "already being researched", table.owner, study_spell, ilya.key, "spark")
    assert_refused(table, "opens at level 3", table.owner, study_spell, ilya.key, "fireball")
    assert_refused(table, "no such spell", table.owner, study_spell, ilya.key, "gills")


@pytest.mark.parametrize("cap", [3, None])
def test_e37_at_the_third_success_only_the_wish_can_be_granted(table, cap):
    table.house_rules(successes_to_wish=cap)
    topic = succeeded(table, mage(table))
    for _ in range(2):
        restrict(table, topic)
        succeed_again(table, topic)

    if cap:
        with pytest.raises(Refusal, match="success number 3, so only the wish"):
            restrict(table, topic)
    restrict(
        table,
        topic,
        replace(EMBER, cost=1),
        ResearchOutcome.WISHED if cap else ResearchOutcome.RESTRICTED,
    )

    assert stored(topic).stage == (Stage.FULFILLED if cap else Stage.ANSWERED)


@pytest.mark.parametrize("die", ["d20", "d18", "d6"])
def test_research_die_is_the_die_rolled(table, die):
    table.house_rules(research_die=die)
    topic = topic_of(table, mage(table))

    research_through_a_rest(table, topic, 6)

    assert stored(topic).story[0].roll.dice == d(die)


@pytest.mark.parametrize(("allowed", "points"), [("one", 1), ("all", 2)])
def test_topics_per_pause(table, allowed, points):
    table.house_rules(topics_per_pause=allowed)
    ilya = mage(table)
    first, second = topic_of(table, ilya), topic_of(table, ilya, "Flight")
    pause(table)
    table.dice(20, 20)

    table.owner.post("roll_research", first)
    table.owner.post("roll_research", second)

    assert (stored(first).points, stored(second).points) == (2, points)
    assert_refused(table, "has had its roll in this pause", table.owner, research, first)


def test_a_reload_after_a_failed_roll_gives_no_second_roll(table):
    ilya = mage(table)
    topic = topic_of(table, ilya)
    pause(table)
    table.dice(20, 1, 1)
    assert "Research: roll" in table.owner.get("research", ilya.key).text

    table.owner.post("roll_research", topic, repeat_key="click")
    repeated = table.owner.post("roll_research", topic, repeat_key="click")
    reloaded = table.owner.post("roll_research", topic)

    assert (repeated.status_code, reloaded.status_code) == (200, 422)
    assert len(stored(topic).story) == 1
    assert "Research: roll" not in table.owner.get("research", ilya.key).text
    with pytest.raises(NotAllowed):
        table.owner.undoes()


def test_neither_going_on_nor_resting_wins_the_pause_back(table):
    table.house_rules(topics_per_pause="all")
    ilya = mage(table)
    topic = topic_of(table, ilya)
    pause(table)
    table.owner.does(research, topic, dice=[1])
    restrict(table, topic)
    table.owner.does(go_on, topic)

    assert_refused(table, "has had its roll", table.owner, research, topic)
    assert_refused(table, "already spent this pause", table.owner, choose_rest, ilya.key)


def test_the_gms_undo_gives_the_roll_back(table):
    topic = topic_of(table, mage(table))
    pause(table)
    table.owner.does(research, topic, dice=[20])

    table.gm.undoes()
    table.owner.does(research, topic, dice=[1])

    assert stored(topic).stage == Stage.SUCCEEDED


def test_research_waits_for_a_pause_that_counts(table):
    topic = topic_of(table, mage(table))
    assert_refused(table, "waits for a pause", table.owner, research, topic)
    table.house_rules(calm_counts=False)
    pause(table, PauseKind.CALM)
    assert_refused(table, "needs a real rest", table.owner, research, topic)

    table.house_rules(calm_counts=True)
    table.owner.does(research, topic, dice=[9])

    assert stored(topic).points == 2


def test_only_a_standing_casters_own_player_researches(table):
    warrior = hero(table, profession="warrior")
    fainted = mage(table, "Sleeper", hp=0, max_hp=10)
    topic = topic_of(table, mage(table))
    pause(table)

    assert_refused(table, "does not cast", table.owner, declare_topic, warrior.key, "Fire", "Hot")
    assert_refused(table, "deep faint", table.owner, declare_topic, fainted.key, "Fire", "Hot")
    assert_refused(table, "GM does not choose", table.gm, research, topic)
    assert_refused(table, "not yours to play", table.other, research, topic)


def test_a_real_die_is_asked_for_and_checked(table):
    table.house_rules(dice="real", research_die="d6")
    topic = topic_of(table, mage(table))
    pause(table)

    answers = [table.owner.post("roll_research", topic, face=f) for f in ([], [7], [4])]

    assert [answer.status_code for answer in answers] == [428, 422, 200]
    assert stored(topic).story[0].roll.typed


def test_an_invented_spell_is_its_inventors_alone_whatever_its_level(table):
    table.house_rules(book_spells="researched", spell_access="school")
    ilya, rival = mage(table), mage(table, "Rival", level=7)
    topic = succeeded(table, ilya)
    assert inbox(table) == ["Tame fire"]

    spell = restrict(table, topic, note="One foe at a time.")
    told = table.last_line
    table.owner.does(cast, ilya.key, spell, [rival.key], dice=[5])

    assert told == "Ilya invents “Tame ember”, with a restriction. One foe at a time."
    assert shelves(table.gm.viewer).spells[spell].spec.inventor == "Ilya"
    assert fresh(rival).hp == 5
    assert spell not in open_spells(table, rival)
    assert not inbox(table)
    assert "be content, or go on" in table.owner.region("waiting")


def test_going_on_starts_at_one_point_keeps_the_chain_and_asks_how_it_is_closer(table):
    ilya = mage(table)
    topic = topic_of(table, ilya)
    table.gm.does(add_points, topic, 9, PointSource.DREAM)
    research_through_a_rest(table, topic, 10)
    first = restrict(table, topic, note="")

    table.owner.does(go_on, topic)
    assert stored(topic).points == 1
    research_through_a_rest(table, topic, 1)
    with pytest.raises(Refusal, match="how this result is closer"):
        restrict(table, topic, SpellSpec("Tame flame"), note=" ")
    second = restrict(table, topic, SpellSpec("Tame flame"), ResearchOutcome.OTHER)

    assert [verdict.key for verdict in verdicts(stored(topic).story)] == [first, second]
    assert {first, second} <= open_spells(table, ilya)


def test_a_result_under_an_earlier_results_name_takes_its_place(table):
    topic = succeeded(table, mage(table))
    first = restrict(table, topic)
    succeed_again(table, topic)

    second = restrict(
        table, topic, SpellSpec("tame EMBER", cost=1), ResearchOutcome.WISHED, note=""
    )

    assert second == first
    assert shelves(table.gm.viewer).spells[first].spec.cost == 1
    assert [verdict.spell.cost for verdict in verdicts(stored(topic).story)] == [4, 1]
    assert_refused(table, "wish has been granted", table.owner, go_on, topic)


def test_a_verdict_overwrites_no_other_spell_and_answers_one_success(table):
    topic = succeeded(table, mage(table))
    with pytest.raises(Refusal, match="already has “Fireball”"):
        restrict(table, topic, SpellSpec("Fireball"))
    restrict(table, topic)
    with pytest.raises(Stale):
        restrict(table, topic)
    succeed_again(table, topic)

    with pytest.raises(Stale):
        table.gm.does(give_verdict, topic, ResearchOutcome.WISHED, EMBER, seen=0)


def test_a_topic_set_aside_keeps_its_points(table):
    ilya = mage(table)
    topic = topic_of(table, ilya)
    research_through_a_rest(table, topic, 20)
    table.owner.does(shelve_topic, topic)
    pause(table)
    assert_refused(table, "not open", table.owner, research, topic)
    assert_refused(table, "not open", table.gm, add_points, topic, 1, PointSource.BOOK)
    assert_refused(table, "already a topic", table.owner, declare_topic, ilya.key, "TAME fire", "x")

    table.owner.does(go_on, topic)

    assert (stored(topic).stage, stored(topic).points) == (Stage.OPEN, 2)


@pytest.mark.parametrize(
    ("kind", "rules", "sentence"),
    [
        (PauseKind.REST, {}, "Resting restores 8 mana. Research leaves you at 2 of 10."),
        (PauseKind.REST, {"rest_mana": "2d4"}, "Resting restores 2d4 mana."),
        (PauseKind.REST, {"research_heals": False}, "A researcher regains no HP either."),
        (PauseKind.CALM, {}, "research costs you nothing"),
    ],
)
def test_the_caster_sees_what_research_would_cost(table, kind, rules, sentence):
    table.house_rules(**rules)
    ilya = mage(table, mana=2, hp=5, max_hp=10)
    topic_of(table, ilya)
    pause(table, kind)

    assert sentence in table.owner.region(f"research:{ilya.key}")


def test_the_gm_takes_back_points_down_to_one(table):
    topic = topic_of(table, mage(table))
    table.gm.does(add_points, topic, 30, PointSource.LIBRARY)

    table.gm.post("add_points", topic=topic, points=-27, source="library")

    assert table.last_line == "Ilya loses 27 RP on “Tame fire”, and has 4. A library."
    for points in (-4, 0):
        with pytest.raises(Refusal):
            table.gm.does(add_points, topic, points, PointSource.LIBRARY)
    assert stored(topic).points == 4
