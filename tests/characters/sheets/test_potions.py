"""A potion is not wasted by a slip of the thumb."""

import pytest

from tests.characters.heroes import hero


@pytest.mark.parametrize(("hp", "asks"), [(10, True), (9, False)])
def test_healing_the_unhurt_asks_first(table, hp, asks):
    mira = hero(table, hp=hp, max_hp=10, things=["healing-potion"])

    assert ("nothing to heal" in table.owner.get("sheet", mira.key).text) is asks
