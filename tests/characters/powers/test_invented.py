"""How much of what people invent the app can play. Whole and partial are model-labelled."""

from tests.characters.powers import (
    test_invented_creatures,
    test_invented_spells,
    test_invented_things,
    test_invented_traits,
)

FILES = (test_invented_traits, test_invented_things, test_invented_spells, test_invented_creatures)


def test_at_least_forty_of_sixty_six_inventions_work_whole():
    tests = [test for one in FILES for name, test in vars(one).items() if name.startswith("test_")]
    missing = {test.__name__.split("_")[1]: test.missing for test in tests}

    assert len(missing) == len(tests) == 66
    assert sum(not what for what in missing.values()) >= 40
