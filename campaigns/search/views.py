"""One search box over all that the viewer may see."""

from django.http import HttpRequest, HttpResponse

from campaigns.core.forms.base import cleaned
from campaigns.core.viewer import Viewer
from campaigns.core.views.base import page, show
from campaigns.core.views.replies import is_htmx
from campaigns.journal.forms import SearchForm
from campaigns.journal.queries.pages import Sieve, journal_page
from campaigns.rules.matching import Wanted
from campaigns.search.queries import search

FROM_THE_JOURNAL = 5


@page
def find(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    typed = cleaned(SearchForm(request.GET))["q"]
    wanted = Wanted.typed(typed)
    whole = "campaigns/search/search.html"
    template = f"{whole}#found" if is_htmx(request) else whole
    found = search(viewer, wanted)
    journal = journal_page(viewer, Sieve(wanted), size=FROM_THE_JOURNAL) if wanted else None
    return show(request, viewer, template, typed=typed, found=found, journal=journal)
