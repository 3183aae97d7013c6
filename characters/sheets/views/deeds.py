"""Rolls and changes of gear, sent from a sheet."""

from django.http import HttpRequest
from django.utils.translation import gettext_noop

from campaigns.core.act import Intent
from campaigns.core.forms.base import cleaned
from campaigns.core.viewer import Viewer
from campaigns.core.views.base import command
from campaigns.journal.models import Entry
from campaigns.rules.names import Key, fold
from campaigns.rules.refusals import Refusal
from characters.sheets.actions import deeds
from characters.sheets.forms import CheckForm, GearForm, NamedForm, TargetForm, TypedSkillForm
from characters.sheets.queries.lists import skill_matches
from characters.sheets.queries.sheets import open_sheet


@command
def check(request: HttpRequest, viewer: Viewer, by: Intent, key: Key) -> Entry:
    typed = cleaned(CheckForm(request.POST))
    bonus = typed["bonus"] or 0
    if typed["stat"]:
        return deeds.check_stat(by, key, typed["stat"], bonus=bonus, skill=typed["skill"])
    return deeds.check_skill(by, key, typed["skill"], bonus=bonus)


@command
def try_skill(request: HttpRequest, viewer: Viewer, by: Intent, key: Key) -> Entry:
    """Checks a typed skill. A near match is asked about first, so that a typo adds no skill."""
    sent = cleaned(TypedSkillForm(request.POST))
    typed, chosen = sent["typed"], sent["chosen"]
    near = [] if chosen else skill_matches(viewer, open_sheet(viewer, key), typed)
    if near and fold(near[0].name) != fold(typed):
        raise Refusal(
            gettext_noop("Did you mean “%(skill)s”? Choose below."),
            field="typed",
            skill=near[0].name,
        )
    return deeds.check_skill(by, key, chosen or typed)


@command
def try_ability(request: HttpRequest, viewer: Viewer, by: Intent, key: Key) -> Entry:
    return deeds.try_ability(by, key, cleaned(NamedForm(request.POST))["name"])


@command
def change_gear(request: HttpRequest, viewer: Viewer, by: Intent, key: Key, thing: Key) -> Entry:
    return deeds.change_gear(by, key, thing, **cleaned(GearForm(request.POST)))


@command
def use_up(request: HttpRequest, viewer: Viewer, by: Intent, key: Key, thing: Key) -> Entry:
    return deeds.use_up(by, key, thing, **cleaned(TargetForm(request.POST)))
