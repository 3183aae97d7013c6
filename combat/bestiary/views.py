"""The Bestiary section: creatures and prepared encounters."""

from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext_lazy as _

from campaigns.core.forms.base import cleaned
from campaigns.core.viewer import Viewer
from campaigns.core.views.base import gm_page, show
from campaigns.core.views.replies import is_htmx
from campaigns.journal.forms import SearchForm
from campaigns.library.shelves import Shelf, shelve
from combat.bestiary.forms import CreatureForm, EncounterForm
from combat.bestiary.queries import creatures
from combat.bestiary.text import creature_card, encounter_card
from combat.kinds import CREATURE, ENCOUNTER

PAGE = "combat/bestiary/page.html"


CREATURES = shelve(Shelf(CREATURE, CreatureForm, creature_card, _("New creature"), 80, "bestiary"))
ENCOUNTERS = shelve(
    Shelf(ENCOUNTER, EncounterForm, encounter_card, _("New encounter"), 81, "encounters")
)


@gm_page
def bestiary(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    typed = cleaned(SearchForm(request.GET))["q"]
    found = creatures(viewer, typed) if typed else {}
    template = f"{PAGE}#found" if is_htmx(request) else PAGE
    return show(request, viewer, template, shelf=CREATURES, **found)


@gm_page
def encounters(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    return show(request, viewer, PAGE, shelf=ENCOUNTERS)
