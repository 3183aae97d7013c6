"""Pets, mounts and hirelings."""

import pytest

from campaigns.members.models.members import Member
from campaigns.rules.dice import Dice
from campaigns.rules.refusals import NotAllowed, Refusal
from characters.party.actions.giving import give_effect
from characters.pauses.actions.pauses import close_pause, open_pause
from characters.pauses.models import PauseKind
from characters.rules.mechanics import ChangeStat
from characters.rules.powers.results import Turned
from characters.rules.specs import ConditionSpec
from characters.rules.stats import Stat
from characters.sheets.actions.ownership import end_loan, hand_over, lend
from characters.sheets.models import Sheet
from characters.sheets.queries.sheets import companions
from characters.trade.actions.offers import offer_thing
from combat.companions.actions import (
    MAX_COMPANIONS,
    give_companion,
    part_with_companion,
    tame_creature,
)
from combat.fights.actions.fighters import remove_fighter, reveal_fighter, wound_fighter
from combat.fights.actions.fights import end_fight, start_fight
from combat.fights.actions.turns import roll_initiative
from combat.fights.models import FoesShown
from combat.fights.queries.records import last_outcome
from combat.forecasts.queries.lineups import chosen_party
from exchange.character_files.actions import bring_character
from exchange.character_files.file import read_character
from tests.characters.heroes import fresh, hero, thing_key
from tests.combat.fights.arena import Arena, fighter, foe
from tests.exchange.paper.sheets import approved


def pet(table, owner, name="Rex", creature="wolf"):
    return Sheet.objects.get(key=table.gm.does(give_companion, owner.key, creature, name).result)


def test_it_joins_its_owners_fight_and_is_played_by_their_player(table):
    mira = fighter(table)
    rex = pet(table, mira)
    arena = Arena(table, foe("Ghoul", hp=50, ac=-20))
    assert arena.order == ["Mira", "Rex", "Ghoul"]
    arena.next()

    with pytest.raises(NotAllowed):
        arena.attacks("Rex", "Ghoul", by=table.other)
    arena.attacks("Rex", "Ghoul", by=table.owner, dice=[18, 3])

    assert arena["Ghoul"].hp < 50
    assert fresh(mira).xp > 0 == fresh(rex).xp


def test_it_keeps_its_wounds_and_effects_out_of_a_fight_and_rests(table):
    rex = pet(table, fighter(table))
    Arena(table, foe())
    table.gm.does(wound_fighter, rex.key, Dice.parse("4"))
    table.gm.does(give_effect, [rex.key], ConditionSpec("Lame", "", (ChangeStat(Stat.DEX, -3),)))
    table.gm.does(remove_fighter, rex.key)
    table.gm.does(end_fight)
    assert (fresh(rex).hp, [one.name for one in fresh(rex).effects]) == (rex.hp - 4, ["Lame"])

    table.gm.does(close_pause, table.gm.does(open_pause, PauseKind.REST).result)

    assert fresh(rex).hp > rex.hp - 4


def test_an_ambush_hides_the_foes_and_not_the_pet(table):
    rex = pet(table, fighter(table))
    arena = Arena(table, foe(), hidden=True)
    assert (arena["Wolf"].secrecy, fresh(rex).secrecy) == ("hidden", "open")

    table.gm.does(reveal_fighter, rex.key, hide=True)
    assert not companions(table.other.viewer)


def test_one_given_in_a_fight_joins_it(table):
    mira = fighter(table)
    arena = Arena(table, foe("Ghoul"))
    pet(table, mira, "")
    assert arena.order == ["Mira", "Wolf", "Ghoul"]


def test_a_charmed_foe_stays_a_friend_once_it_is_given(table):
    mira = fighter(table)
    arena = Arena(table, foe(), foe("Ghoul"), shown=FoesShown.WORDS)
    table.gm.does(wound_fighter, arena["Wolf"].key, Dice.parse("5"))
    table.gm.does(give_effect, [arena["Wolf"].key], ConditionSpec("Charm", "", (Turned(),)))

    table.gm.does(tame_creature, mira.key, arena["Wolf"].key, "Rex")
    table.gm.does(end_fight)

    (rex,) = companions(table.owner.viewer, mira.key)
    assert (rex.row.name, rex.row.hp, rex.row.side, rex.row.effects) == ("Rex", 7, "party", ())


def test_it_goes_with_a_loan_and_a_handing_over(table):
    mira = hero(table)
    rex = pet(table, mira)
    table.owner.does(lend, mira.key, table.other.member.key)
    assert fresh(rex).borrower == table.other.member
    table.owner.does(end_loan, mira.key)
    assert fresh(rex).borrower is None
    table.gm.does(hand_over, mira.key, table.other.member.key)
    assert fresh(rex).player == table.other.member


def test_things_pass_to_it_and_back(table):
    mira = hero(table, things=["rope"])
    mule = pet(table, mira)
    table.owner.does(offer_thing, mira.key, mule.key, thing_key(mira, "Rope"))
    assert not fresh(mira).things
    assert "Rope" in table.owner.get("hand_over_dialog", sheet=mule.key).text
    table.owner.does(offer_thing, mule.key, mira.key, thing_key(mule, "Rope"))
    assert [thing.spec.name for thing in fresh(mira).things] == ["Rope"]


def test_it_stands_under_its_owner_and_in_the_forecast_until_they_part(table):
    mira = hero(table)
    rex = pet(table, mira)

    def forecast():
        return [
            s.name
            for s in chosen_party(table.gm.viewer, [mira.key], rested=False, typical_level=None)
        ]

    assert f"tick-{rex.key}" in table.gm.get("home").text
    assert "Rex" in table.other.get("sheet", mira.key).text
    assert forecast() == ["Mira", "Rex"]
    with pytest.raises(NotAllowed):
        table.other.does(part_with_companion, rex.key)

    table.owner.does(part_with_companion, rex.key)

    assert forecast() == ["Mira"]
    assert (companions(table.gm.viewer), fresh(rex).player) == ([], None)


def test_it_travels_in_its_owners_file(table):
    mira = hero(table, things=["rope"])
    rex = pet(table, mira)
    table.owner.does(offer_thing, mira.key, rex.key, thing_key(mira, "Rope"))
    saved = read_character(table.owner.get("export_character", mira.key).content)

    approved(table, table.other.does(bring_character, saved).result)

    twin = Sheet.objects.get(name="Rex 2")
    assert (twin.player, twin.listing.attacks) == (table.other.member, rex.listing.attacks)
    assert [thing.spec.name for thing in twin.things] == ["Rope"]


def test_their_number_is_limited(table):
    mira = hero(table)
    for _ in range(MAX_COMPANIONS):
        pet(table, mira, "")
    with pytest.raises(Refusal, match="at most"):
        pet(table, mira, "")


def test_pets_follow_an_owner_who_rolls_their_initiative_later(table):
    mira = fighter(table)
    pet(table, mira), pet(table, mira, "Fang")
    Member.objects.filter(pk=table.owner.member.pk).update(real_dice=True)
    table.gm.does(start_fight, bands=[foe("Ghoul")], dice=[10])

    table.owner.does(roll_initiative, mira.key, dice=[20])

    assert Arena.running(table).order == ["Mira", "Rex", "Fang", "Ghoul"]


def test_the_tally_counts_a_pets_damage_with_its_owners(table):
    pet(table, fighter(table))
    arena = Arena(table, foe("Ghoul", hp=50, ac=-20))
    arena.next()
    arena.attacks("Rex", "Ghoul", by=table.owner, dice=[18, 3])
    table.gm.does(end_fight)

    (share,) = last_outcome(table.owner.viewer).shares
    assert share.score.dealt == 50 - arena["Ghoul"].hp > 0
