"""Trying a power from its editor. Nothing is stored."""

from dataclasses import replace

from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _

from campaigns.core.act import Intent
from campaigns.core.viewer import Viewer
from campaigns.core.views.base import command, show
from campaigns.journal.lines import lines_of, tell
from campaigns.rules.dice import RandomRoller
from characters.powers.views import sketched
from characters.rules.powers.flaws import flaw_of
from combat.rules.sparring import SparringNames, spar

MOST_FACTS = 150


@command
def try_power(request: HttpRequest, viewer: Viewer, by: Intent) -> HttpResponse:
    power = sketched(request, viewer).result()
    if flaw := flaw_of(power):
        return show(request, viewer, "characters/powers/editor.html#tried", flaw=_(flaw))
    names = SparringNames(
        _("Hero"), _("Friend"), _("Dummy"), _("Stick"), power.name or _("This power")
    )
    facts = spar(power, names, viewer.house_rules, RandomRoller())[:MOST_FACTS]
    reader = replace(viewer.reader, is_gm=True)
    lines = list(lines_of([tell(fact, None).stored for fact in facts], reader))
    return show(request, viewer, "characters/powers/editor.html#tried", lines=lines)
