"""An action refuses a bad argument by itself, so a way in that has no forms is as safe."""

import ast
from inspect import getsource

import pytest

from campaigns.core.act import Intent
from campaigns.core.action import ACTIONS
from campaigns.home.actions import rename_campaign
from campaigns.journal.actions.talk import talk
from campaigns.library.actions.shelves import create_entry
from campaigns.library.shelves import SHELVES
from campaigns.rules.refusals import Refusal
from characters.party.actions.giving import give_effect, give_named_things, give_xp
from characters.rules.mechanics import ChangeNumber, Number
from characters.rules.specs import ConditionSpec, ThingSpec
from characters.sheets.actions.ownership import rename_sheet
from combat.fights.actions.turns import take_turn
from combat.rules.deeds import Deed, Doing
from tests.characters.heroes import hero

MIGHT = (ChangeNumber(Number.DAMAGE, 100_000),)
CALLS = {
    "“name” cannot be empty": lambda key: (rename_sheet, key, "  "),
    "“name” may have at most 80 characters": lambda key: (rename_campaign, "a" * 81),
    "“text” may have at most 2000 characters": lambda key: (talk, "a" * 2001),
    "“amount” cannot be above 1000000": lambda key: (give_xp, [key], 10**12),
    "“quantity” cannot be below 1": lambda key: (give_named_things, [key], "Rope", -3),
    "“sheets” has a value that cannot be used": lambda key: (give_xp, key, 5),
    "“damage_bonus” cannot be above 999": lambda key: (
        take_turn,
        Deed(key, Doing.ATTACK, damage_bonus=100_000),
    ),
    "cannot be above 999": lambda key: (give_effect, [key], ConditionSpec("Might", "", MIGHT)),
    "cannot be empty": lambda key: (create_entry, SHELVES["thing"], ThingSpec("")),
}


@pytest.mark.parametrize("said", CALLS)
def test_a_bad_argument_is_refused_with_its_limit_and_nothing_is_written(table, said):
    action, *arguments = CALLS[said](hero(table).key)
    number = table.campaign.number

    with pytest.raises(Refusal, match=said):
        action(Intent(table.gm.member), *arguments)

    assert table.campaign.number == number


def test_no_action_takes_a_bare_text_or_number():
    def bare(action):
        arguments = ast.parse(getsource(action.within)).body[0].args
        names = {node.id for node in ast.walk(arguments) if isinstance(node, ast.Name)}
        return names & {"str", "int", "float"}

    assert [name for name, action in ACTIONS.items() if bare(action)] == []
