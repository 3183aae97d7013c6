"""Talk and dice, and reading what was said."""

from urllib.parse import urlencode

from django.http import HttpRequest, HttpResponse

from campaigns.core.act import Intent
from campaigns.core.forms.base import cleaned
from campaigns.core.viewer import Viewer
from campaigns.core.views.base import command, done, page, show
from campaigns.core.views.replies import go_to
from campaigns.journal.actions.reading import mark_read
from campaigns.journal.actions.talk import talk
from campaigns.journal.forms import ReadForm, SearchForm, TalkForm
from campaigns.journal.queries.talk import voices_of
from campaigns.rules.dice import Dice
from campaigns.search.queries import link_finder

TALK = "campaigns/journal/talk.html"


@command
def say(request: HttpRequest, viewer: Viewer, by: Intent) -> HttpResponse:
    """Sends a message. Only a roll is announced, since words appear just below the box."""
    typed = cleaned(TalkForm(request.POST))
    die = Dice.parse(f"d{typed['die']}") if typed["die"] else None
    entry = talk(by, typed["text"], typed["to"], die, typed["voice"])
    return done(request, viewer, entry, quietly=not entry.rolled)


@page
def talk_page(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    return show(request, viewer, "campaigns/journal/talk_page.html")


@page
def said_lately(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    """Fills the dialog of talk, so that a page follows talk only once that has been opened."""
    return show(request, viewer, f"{TALK}#live")


@page
def choose_voice(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    return show(request, viewer, f"{TALK}#voices", voices=voices_of(viewer))


@command
def read_talk(request: HttpRequest, viewer: Viewer, by: Intent) -> HttpResponse:
    mark_read(by.member, set(cleaned(ReadForm(request.POST))["numbers"]))
    return HttpResponse(status=204)


@page
def follow_link(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    """Leads to what a [[link]] names for this reader, or else to a search for it."""
    name = cleaned(SearchForm(request.GET))["q"]
    found = link_finder(viewer)(name)
    return go_to(
        request, found.url if found else f"{viewer.url('search')}?{urlencode({'q': name})}"
    )
