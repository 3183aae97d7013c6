"""A player's queries return no hidden number, so whatever shows their results cannot leak one."""

from dataclasses import replace

import pytest

from campaigns.journal.lines import lines_of, tell
from campaigns.rules.facts import Secrecy, Who
from characters.rules.health import ManaChanged
from characters.sheets.models import Sheet
from combat.fights.models import FoesShown
from combat.fights.queries.running import running_fight
from tests.cast import Table
from tests.combat.fights.arena import Arena, fighter, foe


def known_of_foes(table):
    """All that a player's query holds of the foes, without their random keys."""
    now = running_fight(table.owner.viewer)
    foes = [sheet for sheet in now.battle.scene.sheets.values() if sheet.is_creature]
    assert [row.name for row in now.rows.values()] == ["Mira"]
    assert len(now.fight.order.places) == len(foes) + 1
    return [
        (replace(sheet, who=replace(sheet.who, key="")), now.battle.places[sheet.key].rank)
        for sheet in foes
    ]


@pytest.mark.parametrize("shown", [FoesShown.WORDS, FoesShown.NOTHING])
def test_fights_that_differ_only_in_secrets_look_alike_to_a_player(table, shown):
    other = Table(names=("Ada", "Boris", "Vera"))
    for at, dice, bands in (
        (table, [20, 3], [foe(hp=12, ac=10)]),
        (other, [20, 9, 1], [foe(hp=11, ac=7, worth=5, mana=9), foe("Shade", hidden=True)]),
    ):
        fighter(at)
        Arena(at, *bands, shown=shown, dice=dice).attacks("Mira", "Wolf", dice=[20, 2])

    assert known_of_foes(table) == known_of_foes(other) != []


def test_a_player_gets_no_row_of_a_foe_whose_numbers_are_hidden(table):
    fighter(table)
    Arena(table, foe(), shown=FoesShown.WORDS)

    assert [row.name for row in table.owner.viewer.all(Sheet)] == ["Mira"]
    assert {row.name for row in table.gm.viewer.all(Sheet)} == {"Mira", "Wolf"}


def test_a_fact_with_a_foes_number_is_unsaid_unless_its_wording_veils_it(table):
    stored = [tell(ManaChanged(Who("w", "Wolf", Secrecy.WORDS), -3, 4), None).stored]

    assert [line.text for line in lines_of(stored, table.gm.viewer.reader)] == [
        "Wolf: mana −3, now 4."
    ]
    assert list(lines_of(stored, table.owner.viewer.reader)) == []
