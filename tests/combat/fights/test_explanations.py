"""A blow's line explains what its numbers alone would make look wrong."""

import pytest

from campaigns.journal.queries.entries import lines_for
from characters.party.actions.giving import give_effect
from characters.rules.durations import Duration, Span
from characters.rules.mechanics import Harm
from characters.rules.powers.power import Power
from characters.rules.powers.results import Deflects
from characters.rules.specs import ConditionSpec
from combat.fights.actions.fights import end_fight
from combat.fights.queries.records import last_outcome
from tests.combat.fights.arena import Arena, d, fighter, foe


def test_a_weak_blow_says_why_it_still_wounds(table):
    fighter(table, stats={"strength": 3})
    entry = Arena(table, foe()).attacks("Mira", "Wolf", dice=[19, 1])

    terms = [line.terms for line in lines_for(table.owner.viewer, entry)]

    assert sum(one.endswith("a hit deals at least 1") for one in terms) == 1


@pytest.mark.parametrize(
    ("more", "mechanics", "said"),
    [(0, (), "a hit needs 13"), (5, (Power(then=(Deflects(),)),), "turned aside"), (-1, (), "")],
)
def test_a_miss_that_reached_the_ac_says_why(table, more, mechanics, said):
    mira = fighter(table)
    arena = Arena(table, foe(ac=12, mechanics=mechanics))
    face = 12 + more - arena.now.derived(mira.key).attacks[0].to_hit.total

    lines = lines_for(table.owner.viewer, arena.attacks("Mira", "Wolf", dice=[face]))

    (terms,) = (line.terms for line in lines if "a miss" in line.text)
    assert [one for one in ("a hit needs 13", "turned aside") if one in terms] == [said][
        : bool(said)
    ]


def test_the_tally_counts_the_poison_that_runs_out_as_the_fight_ends(table):
    mira = fighter(table, hp=20, max_hp=20)
    arena = Arena(table, foe())
    poison = ConditionSpec("Poison", "", (Harm(d("1"), each_round=True),), Duration(Span.ROUNDS, 5))
    table.gm.does(give_effect, [mira.key], poison)
    arena.next(3)

    table.gm.does(end_fight)

    assert last_outcome(table.owner.viewer).shares[0].score.taken == 20 - arena["Mira"].hp == 5
