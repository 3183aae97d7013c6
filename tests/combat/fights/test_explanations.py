"""A blow's line explains what its numbers alone would make look wrong."""

import pytest

from campaigns.journal.queries.entries import lines_for
from characters.rules.powers.power import Power
from characters.rules.powers.results import Deflects
from tests.combat.fights.arena import Arena, fighter, foe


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
