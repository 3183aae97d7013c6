"""A character's name, story, portrait and player."""

from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _

from campaigns.core.act import Intent
from campaigns.core.forms.base import DescriptionForm, ProseForm, cleaned
from campaigns.core.viewer import Viewer
from campaigns.core.views.base import command, done
from campaigns.journal.models import Entry
from campaigns.rules.names import Key
from characters.sheets.actions import ownership
from characters.sheets.forms import MemberForm, NamedForm, PortraitForm


@command
def rename(request: HttpRequest, viewer: Viewer, by: Intent, key: Key) -> Entry:
    return ownership.rename_sheet(by, key, **cleaned(NamedForm(request.POST)))


@command
def write_story(request: HttpRequest, viewer: Viewer, by: Intent, key: Key) -> HttpResponse:
    entry = ownership.write_story(by, key, **cleaned(DescriptionForm(request.POST)))
    return done(request, viewer, entry, note=_("Saved."))


@command
def write_notes(request: HttpRequest, viewer: Viewer, by: Intent, key: Key) -> HttpResponse:
    entry = ownership.write_private_notes(by, key, **cleaned(ProseForm(request.POST)))
    return done(request, viewer, entry, note=_("Saved."))


@command
def set_portrait(request: HttpRequest, viewer: Viewer, by: Intent, key: Key) -> Entry:
    return ownership.set_portrait(by, key, **cleaned(PortraitForm(request.POST, request.FILES)))


@command
def remove_portrait(request: HttpRequest, viewer: Viewer, by: Intent, key: Key) -> Entry:
    return ownership.set_portrait(by, key, None)


@command
def shuffle_arms(request: HttpRequest, viewer: Viewer, by: Intent, key: Key) -> Entry:
    return ownership.shuffle_arms(by, key, back="back" in request.POST)


@command
def lend(request: HttpRequest, viewer: Viewer, by: Intent, key: Key) -> Entry:
    return ownership.lend(by, key, cleaned(MemberForm(request.POST))["member"])


@command
def end_loan(request: HttpRequest, viewer: Viewer, by: Intent, key: Key) -> Entry:
    return ownership.end_loan(by, key)


@command
def hand_over(request: HttpRequest, viewer: Viewer, by: Intent, key: Key) -> Entry:
    return ownership.hand_over(by, key, cleaned(MemberForm(request.POST))["member"])


@command
def retire(request: HttpRequest, viewer: Viewer, by: Intent, key: Key) -> Entry:
    return ownership.retire(by, key)


@command
def return_to_play(request: HttpRequest, viewer: Viewer, by: Intent, key: Key) -> Entry:
    return ownership.return_to_play(by, key)
