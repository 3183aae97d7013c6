"""How much of what people invent the app can play. Whole and partial are model-labelled."""

from importlib import import_module

SORTS = ("traits", "things", "weapons", "spells", "creatures", "defences")


def test_at_least_forty_of_sixty_six_inventions_work_whole():
    files = (vars(import_module(f"tests.characters.powers.test_invented_{sort}")) for sort in SORTS)
    tests = [test for one in files for name, test in one.items() if name.startswith("test_")]
    missing = {test.__name__.split("_")[1]: test.missing for test in tests}

    assert len(missing) == len(tests) == 66
    assert sum(not what for what in missing.values()) >= 40
