"""The GM overrules a roll."""

import re
from dataclasses import replace
from typing import Any

import pytest
from pydantic import PydanticSchemaGenerationError

from campaigns.core.action import ACTIONS
from campaigns.journal.actions.overruling import overrule_roll
from campaigns.journal.queries.recap import recap
from campaigns.proposals.actions.proposals import approve
from campaigns.proposals.models import Proposal
from campaigns.rules.refusals import Refusal, Stale
from characters.creation.actions import steps
from characters.creation.actions.sign_off import finish_character
from characters.party.actions import giving
from characters.party.models.merit import Merit
from characters.pauses.actions import pauses
from characters.prompts.actions import calls
from characters.rules.durations import Duration, Span
from characters.rules.edits import Figure, ShiftFigure
from characters.rules.mechanics import Chance, Harm, MixUp
from characters.rules.prompts import Trial
from characters.rules.specs import ConditionSpec
from characters.rules.stats import Stat
from characters.sheets.actions import deeds, edits
from combat.fights.actions.fights import end_fight
from combat.fights.models import FoesShown
from combat.rules.deeds import Doing
from magic.casting.actions import cast
from magic.kinds import BOOK, SCHOOL, SPELL
from magic.research.actions.topics import research
from magic.research.models import Stage
from magic.rules.specs import BookSpec, SchoolSpec, SpellSpec, Working
from tests.campaigns.core.forms import as_sent
from tests.characters.creation.drafts import TWELVES, complete, rolled, row
from tests.characters.heroes import fresh, hero, put_in_play
from tests.characters.rules.figures import beast
from tests.combat.fights.arena import Arena, d, fighter, foe
from tests.magic.casters import in_library, mage, pause, stored, topic_of


def overrules(table, *faces):
    return table.gm.does(overrule_roll, table.campaign.number, faces, dice=[])


def struck(seat, page="journal", *args):
    """The first line of each entry that the page shows struck through."""
    html = seat.get(page, *args).text
    found = re.findall(r"<del>.*?<p class=\"line[^>]*>(.*?)</p>", html, re.DOTALL)
    around = r"<svg.*?</span>|<span class=\"dice.*|<small.*"
    return [re.sub(around, "", one).strip() for one in found]


def test_a_check_is_overruled_from_the_journal_and_counts_once(table):
    mira = hero(table, skills={"Cutpurse": 8})
    entry = table.owner.does(deeds.check_skill, mira.key, "Cutpurse", bonus=2, dice=[20])
    assert "Overrule" in table.gm.region("journal")
    assert "Overrule" not in table.owner.region("journal")

    sent = as_sent(table.gm.get("overrule_dialog", number=entry.number).text).dict()
    table.gm.post("overrule_roll", **sent | {"faces": 10})

    assert sent["faces"] == "20"
    assert table.other.reads()[-2:] == [
        "Mira: the GM overrules the last roll. This happens instead.",
        "Mira, Cutpurse: 10 against 10, a success.",
    ]
    assert struck(table.other) == ["Mira, Cutpurse: 20 against 10, a failure."]
    assert (fresh(mira).value.uses_of("Cutpurse"), Merit.objects.count()) == (1, 1)


def test_research_is_overruled_and_that_can_be_undone(table):
    topic = topic_of(table, mage(table))
    pause(table)
    table.owner.does(research, topic, dice=[9])

    overrules(table, 1)
    assert (stored(topic).stage, len(stored(topic).story)) == (Stage.SUCCEEDED, 1)

    table.gm.undoes()
    assert (stored(topic).stage, stored(topic).points) == (Stage.OPEN, 2)


def test_a_rest_is_overruled_and_its_hours_pass_once(table):
    mira = hero(table, hp=1, max_hp=10)
    rest, clock = pause(table), table.campaign.clock
    table.owner.does(pauses.choose_rest, mira.key)
    table.gm.does(pauses.close_pause, rest, dice=[1])

    overrules(table, 6)

    assert (fresh(mira).hp, table.campaign.clock) == (7, clock + 8 * 60)


def test_a_level_and_a_roll_of_stats_are_overruled(table):
    mira = hero(table, xp=501)
    pause(table)
    table.owner.does(pauses.take_levels, mira.key, dice=[1, 1])
    overrules(table, 6, 4)
    draft = rolled(table.other, "Bran")
    overrules(table, 6, 6, 6, 6, *TWELVES[4:])

    assert (fresh(mira).level, fresh(mira).hp, fresh(mira).mana) == (1, 16, 14)
    assert row(draft).value.build.stats.strength == 18
    assert not any("Bran" in line for line in table.owner.reads())


def test_a_die_that_only_the_new_result_needs_is_rolled_afresh(table):
    bolt = SpellSpec("Bolt", working=Working.CHECK, mechanics=(Harm(d("1d6")),))
    spell = in_library(table, SPELL, bolt)
    mira, witch = hero(table), put_in_play(table, beast("witch", spells=(spell,)).but(mana=1))
    entry = table.gm.does(cast, witch.key, spell, [mira.key], dice=[20])

    table.gm.does(overrule_roll, entry.number, [1], dice=[4])

    assert (fresh(mira).hp, fresh(witch).mana) == (6, 0)


def test_an_overruled_death_never_happened(table):
    mira = hero(table, hp=3)
    table.gm.does(giving.give_damage, (mira.key,), d("1d6"), dice=[6])

    overrules(table, 2)

    assert (fresh(mira).hp, fresh(mira).dead) == (1, False)
    assert recap(table.owner.viewer).highlights == []


def test_the_last_chance_of_a_wound_marked_by_hand_is_overruled(table):
    table.house_rules(last_chance=True)
    mira = hero(table, hp=3)
    table.owner.does(edits.edit_number, mira.key, ShiftFigure(Figure.HP, -9), dice=[20])

    overrules(table, 1)

    assert (fresh(mira).hp, fresh(mira).dead) == (0, False)


def test_a_secret_roll_stays_secret_when_overruled(table):
    mira = hero(table)
    call = table.gm.does(calls.call_for_roll, (mira.key,), Trial(Stat.WIS), secret=True).result
    table.owner.does(calls.answer_call, call, mira.key, dice=[20])
    before = [seat.region("journal") for seat in (table.owner, table.other)]

    overrules(table, 19)
    overrules(table, 1)

    assert [line for line in table.gm.reads() if "against" in line] == [
        "Mira, Wisdom: 1 against 12, a success."
    ]
    assert [seat.region("journal") for seat in (table.owner, table.other)] == before
    table.gm.undoes()
    assert [seat.region("journal") for seat in (table.owner, table.other)] == before


def test_a_foes_blow_is_struck_for_players_only_once_it_reads_differently(table):
    fighter(table)
    arena = Arena(table, foe(), shown=FoesShown.WORDS)
    arena.next()
    arena.attacks("Wolf", "Mira", dice=[1])

    overrules(table, 2)
    assert (struck(table.owner), len(struck(table.gm))) == ([], 1)

    table.gm.does(overrule_roll, table.campaign.number, [20], dice=[1])
    assert struck(table.owner) == ["Wolf attacks Mira (teeth): a miss."]


def test_harm_that_strikes_between_turns_or_at_the_end_is_overruled(table):
    hero(table)
    arena = Arena(table, foe(hp=30))
    fire = ConditionSpec("Fire", "", (Harm(d("1d6"), each_round=True),), Duration(Span.ROUNDS, 3))
    table.gm.does(giving.give_effect, [arena["Wolf"].key], fire, dice=[1])
    overrules(table, 2)
    arena.next(2)
    arena.next(dice=[1])

    overrules(table, 3)
    assert (arena["Wolf"].hp, arena.turn) == (25, (2, "Wolf"))

    table.gm.does(end_fight, dice=[1])
    overrules(table, 4)
    assert (arena["Wolf"].hp, arena.now) == (21, None)


def test_the_recap_counts_the_xp_of_an_overruled_blow_once(table):
    fighter(table)
    blow = Arena(table, foe(hp=12, worth=120)).attacks("Mira", "Wolf", dice=[20, 6])

    table.gm.does(overrule_roll, blow.number, [20, 1])

    assert [one.value for one in recap(table.gm.viewer).figures if one.label == "Mira"] == [
        "+10 XP"
    ]


def test_only_the_latest_roll_is_overruled_and_with_faces_that_it_has(table):
    mira = hero(table)
    first = table.owner.does(deeds.check_stat, mira.key, Stat.STR, dice=[20])
    table.owner.does(deeds.check_stat, mira.key, Stat.DEX, dice=[20])

    with pytest.raises(Stale):
        table.gm.does(overrule_roll, first.number, [1])
    with pytest.raises(Refusal, match="a number that it can show"):
        overrules(table, 21)
    overrules(table, 19)
    assert table.last_line == "Mira, Dexterity: 19 against 12, a failure."


def test_a_blow_is_overruled_again_and_each_undo_brings_back_the_one_before(table):
    fighter(table)
    arena = Arena(table, foe(hp=12))
    arena.attacks("Mira", "Wolf", dice=[20, 6])
    overrules(table, 19, 1)
    overrules(table, 18, 3)

    blows = [f"Mira attacks Wolf (Sword): {face} against AC 10, a hit." for face in (20, 19, 18)]
    assert [line for line in table.owner.reads() if "attacks" in line] == blows[2:]
    assert struck(table.owner, "fight")[-1] == struck(table.owner, "past_fight", arena.key)[0]
    assert len(struck(table.owner, "past_fight", arena.key)) == 2
    assert arena["Wolf"].hp == 9
    for hp, blow in ((11, blows[1]), (6, blows[0])):
        table.gm.undoes()
        assert [line for line in table.owner.reads() if "attacks" in line] == [blow]
        assert arena["Wolf"].hp == hp
    table.gm.undoes()
    assert arena["Wolf"].hp == 12


def test_the_rolls_that_open_a_fight_are_overruled(table):
    fighter(table)
    arena = Arena(table, replace(foe(hp_dice=d("1d8")), rolled_hp=True), dice=[3, 15, 5])
    assert (arena.order, arena["Wolf"].hp) == (["Mira", "Wolf"], 3)

    overrules(table, 8, 15, 20)

    assert (arena.order, arena["Wolf"].hp, arena.turn) == (["Wolf", "Mira"], 8, (1, "Wolf"))


def test_the_levels_rolled_on_approving_a_newcomer_are_overruled(table):
    draft = complete(table.owner, "Bran")
    table.gm.does(steps.set_start, draft, 501, 100)
    table.owner.does(finish_character, draft)
    table.gm.does(approve, *Proposal.objects.values_list("key", "version").get(), dice=[1, 1])
    low = row(draft).hp

    overrules(table, 6, 1)

    assert (row(draft).level, row(draft).hp) == (1, low + 5)


def muddled_witch(table):
    """She always mixes Bolt up: with Ember, or with Frost."""
    spells = tuple(
        in_library(table, SPELL, SpellSpec(name, mechanics=(Harm(d(dice)),)))
        for name, dice in (("Bolt", "1d4"), ("Ember", "1d6"), ("Frost", "1d8"))
    )
    return spells[0], {"spells": spells, "mechanics": (MixUp(Chance(6, 6)),)}


def test_the_spell_that_a_mix_up_picked_stays_when_its_damage_is_overruled(table):
    bolt, muddled = muddled_witch(table)
    mira, witch = hero(table), put_in_play(table, beast("witch", **muddled).but(mana=1))
    table.gm.does(cast, witch.key, bolt, [mira.key], dice=[1, 2, 8])

    overrules(table, 1, 7)

    assert fresh(mira).hp == 3


def test_the_spell_that_a_mix_up_picked_stays_in_an_overruled_turn(table):
    bolt, muddled = muddled_witch(table)
    mira = hero(table)
    arena = Arena(table, foe("Witch", mana=1, **muddled))
    arena.next()
    turn = arena.does("Witch", Doing.SPELL, bolt, "Mira", dice=[1, 2, 8])

    table.gm.does(overrule_roll, turn.number, [1, 7], dice=[])

    assert fresh(mira).hp == 3


def test_an_overruled_turn_does_not_tell_a_player_of_a_hidden_school(table):
    table.house_rules(schools_are_skills=True)
    school = in_library(table, SCHOOL, SchoolSpec("Bone lore"), hidden=True)
    bolt = in_library(table, SPELL, SpellSpec("Bolt", school=school, mechanics=(Harm(d("1d6")),)))
    in_library(table, BOOK, BookSpec("Primer", standard=True, spells=(bolt,)))
    mage(table)
    turn = Arena(table, foe()).does("Ilya", Doing.SPELL, bolt, "Wolf", dice=[1])

    table.gm.does(overrule_roll, turn.number, [6], dice=[])

    assert not any("Bone lore" in line for line in table.owner.reads())


def test_every_game_action_can_be_played_again_but_those_that_leave_the_dice_to_another():
    def is_storable(codec):
        try:
            return codec.of is not Any and bool(codec.adapter)
        except PydanticSchemaGenerationError:
            return False

    game = [one for one in ACTIONS.values() if one.in_game and not one.name.startswith("tests.")]
    others = {one.name for one in game if not all(map(is_storable, one.codecs.values()))}

    # These change no sheet, unless by `approve`, which is then the step that is played again.
    assert others == {
        "campaigns.archive_entry",
        "campaigns.ask_for_entry",
        "campaigns.counter_offer",
        "campaigns.create_entry",
        "campaigns.edit_entry",
        "campaigns.hide_entry",
        "campaigns.invent",
        "campaigns.revise_proposal",
    }
