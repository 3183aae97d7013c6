"""Splitting XP or coins so that nothing is lost to rounding."""

from collections.abc import Mapping

from campaigns.rules.names import Key


def share_out(total: int, held: Mapping[Key, int]) -> dict[Key, int]:
    """Returns equal whole shares. The remainder goes, a point each, to those who hold the least."""
    share, left_over = divmod(total, len(held))
    poorest = sorted(held, key=held.__getitem__)[:left_over]
    return {key: share + (key in poorest) for key in held}
