"""Characters' names, which stay distinct so that a target or a line of the journal means one."""

from django.db.models import Q
from django.utils.translation import gettext_noop

from campaigns.core.act import Act
from campaigns.rules.names import Key, fold, free_name
from campaigns.rules.refusals import Refusal
from characters.sheets.models import Sheet, Status
from characters.sheets.queries.sheets import names_in_sight


def require_unused_name(act: Act, name: str, *, own: Key = "") -> None:
    """Refuses a name that was typed, since whoever typed it can choose another."""
    if fold(name) in _names_in_use(act, own):
        sentence = gettext_noop("Someone here is already called “%(name)s”. Choose another name.")
        raise Refusal(sentence, field="name", name=name)


def distinct_name(act: Act, name: str, *, own: Key = "") -> str:
    """Returns the name that a character comes with, numbered if it is in use."""
    return free_name(name, _names_in_use(act, own))


def _names_in_use(act: Act, own: Key) -> set[str]:
    """Returns the folded names in use, except those of the retired and of fallen creatures.

    A hidden creature's name is left out too, since refusing it would give the creature away.
    """
    seen = names_in_sight(act.viewer, status=Status.CREATURE, hp__gt=0)
    holders = Q(key__in=seen) | ~Q(status__in=[Status.CREATURE, Status.RETIRED])
    rows = Sheet.objects.filter(holders, campaign=act.campaign).exclude(key=own)
    return {fold(name) for name in rows.values_list("name", flat=True)}
