"""Setting and cancelling a reminder, and going on after one."""

from django.http import HttpRequest, HttpResponse

from adventures.reminders import actions
from adventures.reminders.forms import GoOnForm, ReminderForm, TimedReminderForm
from adventures.rules.reminders import Schedule
from campaigns.core.act import Intent
from campaigns.core.forms.base import cleaned, valid
from campaigns.core.viewer import Viewer
from campaigns.core.views.base import command, gm_page, show
from campaigns.journal.models import Entry
from campaigns.rules.names import Key, fold
from campaigns.world.models import PageKind
from campaigns.world.queries import page_titles
from characters.pauses.text import minutes_until


@gm_page
def reminder_dialog(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    tables = [page for page in page_titles(viewer) if page.kind == PageKind.TABLE]
    return show(
        request,
        viewer,
        "adventures/reminders/parts.html#dialog",
        form=ReminderForm(initial={"span": "minutes"}, auto_id="reminder-%s"),
        tables=sorted(tables, key=lambda page: fold(page.name)),
    )


@command
def set_reminder(request: HttpRequest, viewer: Viewer, by: Intent) -> Entry:
    if "at" in request.POST:
        timed = cleaned(TimedReminderForm(request.POST))
        schedule = Schedule(minutes_until(timed["at"], viewer.campaign.clock))
        return actions.set_reminder(by, timed["label"], schedule)
    form = valid(ReminderForm(request.POST))
    typed = form.cleaned_data
    return actions.set_reminder(by, typed["label"], form.schedule, typed["table"])


@command
def cancel_reminder(request: HttpRequest, viewer: Viewer, by: Intent, key: Key) -> Entry:
    return actions.cancel_reminder(by, key)


@command
def go_on(request: HttpRequest, viewer: Viewer, by: Intent, key: Key) -> Entry:
    return actions.go_on(by, key, **cleaned(GoOnForm(request.POST)))
