"""AC as a table writes it. The rules always hold it ascending; only showing and typing differ."""

from campaigns.rules.house_rules import AcDisplay, HouseRules

CLASSIC_ZERO = 17


def classic(ac: int) -> int:
    return CLASSIC_ZERO - ac


def as_typed(ac: int, rules: HouseRules, *, bonus: bool = False) -> int:
    """Converts AC to what a field shows, or back again: the conversion is its own inverse.

    A table that shows both kinds types the ascending one.
    """
    if rules.ac_display is not AcDisplay.CLASSIC:
        return ac
    return -ac if bonus else classic(ac)
