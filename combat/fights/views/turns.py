"""Choosing and taking a turn's action, and the GM's hand on the turn."""

from django.http import HttpRequest, HttpResponse

from campaigns.core.act import Intent
from campaigns.core.forms.base import cleaned, valid
from campaigns.core.viewer import GONE, Viewer
from campaigns.core.views.base import command, page, show
from campaigns.journal.models import Entry
from campaigns.rules.names import Key
from campaigns.rules.refusals import NotFound, Stale
from combat.fights.actions import plans, turns
from combat.fights.forms import DeedForm, NextTurnForm, RoundForm
from combat.fights.queries.dialogs import deed_choices, spell_choices
from combat.fights.queries.turns import played
from combat.rules.deeds import Deed, Doing
from magic.casting.forms import CastForm

DIALOGS = ("ahead", "extra", "area", "thing", "gear", "ability", "check", "words")


@page
def choose_deed(request: HttpRequest, viewer: Viewer, key: Key, kind: str) -> HttpResponse:
    if kind not in DIALOGS:
        raise NotFound(GONE)
    choices = deed_choices(viewer, key, kind)
    aimed = request.GET.get("targets", "")
    return show(request, viewer, f"combat/fights/deeds.html#{kind}", aimed=aimed, **choices)


@command
def take_turn(request: HttpRequest, viewer: Viewer, by: Intent, key: Key) -> Entry:
    return _play(request, by, valid(DeedForm(request.POST)).deed(key))


def _play(request: HttpRequest, by: Intent, deed: Deed) -> Entry:
    when = cleaned(RoundForm(request.POST))
    return plans.plan_turn(by, deed) if when["ahead"] else turns.take_turn(by, deed, when["round"])


@command
def drop_plan(request: HttpRequest, viewer: Viewer, by: Intent, key: Key) -> Entry:
    return plans.drop_plan(by, key)


@command
def play_plan(request: HttpRequest, viewer: Viewer, by: Intent, key: Key) -> Entry:
    """Plays a plan that has waited for real dice."""
    plan = played(viewer, key)[0].plan_of(key)
    if plan is None:
        raise Stale(turns.MOVED_ON)
    return turns.take_turn(by, plan.deed, plan.round)


@page
def choose_spell(request: HttpRequest, viewer: Viewer, key: Key) -> HttpResponse:
    choices = spell_choices(viewer, key, request.GET.get("spell", ""))
    choices["aimed"] = request.GET.get("targets", "")
    return show(
        request, viewer, "magic/casting/cast.html", url=viewer.url("cast_in_turn", key), **choices
    )


@command
def cast_in_turn(request: HttpRequest, viewer: Viewer, by: Intent, key: Key) -> Entry:
    typed = cleaned(CastForm(request.POST))
    deed = Deed(
        key,
        Doing.SPELL,
        typed["spell"],
        typed["targets"],
        ticked=typed["ticked"],
        mana=typed["mana"],
    )
    return _play(request, by, deed)


@command
def next_turn(request: HttpRequest, viewer: Viewer, by: Intent) -> Entry:
    return turns.next_turn(by, **cleaned(NextTurnForm(request.POST)))


@command
def roll_initiative(request: HttpRequest, viewer: Viewer, by: Intent, key: Key) -> Entry:
    return turns.roll_initiative(by, key)
