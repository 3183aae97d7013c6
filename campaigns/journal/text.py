"""Dice as the reader's language writes them. Files and commands keep the "d"."""

import re

from django.utils.translation import gettext as _

from campaigns.rules.dice import Dice

_DIE = re.compile(r"d(\d+|%)")


def dice_text(dice: Dice) -> str:
    return _DIE.sub(lambda die: _("d%(sides)s") % {"sides": die[1]}, dice.reading).replace("*", "×")
