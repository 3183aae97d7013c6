"""The kind of library entry that adventures add."""

from pathlib import Path

from django.utils.translation import gettext_lazy as _

from adventures.rules.traps import TrapSpec
from campaigns.library.kinds import Kind, register
from campaigns.rules.stored import Codec

STARTER = Path(__file__).parent / "starter"

TRAP = register(
    Kind(
        "trap",
        Codec(TrapSpec),
        _("Trap"),
        _("Traps"),
        "warning",
        STARTER / "traps.yaml",
        secret=True,
    )
)
