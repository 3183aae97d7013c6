"""The Bestiary section: creatures and prepared encounters."""

from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext_lazy as _

from campaigns.core.forms.base import cleaned
from campaigns.core.viewer import Viewer
from campaigns.core.views.base import gm_page, show
from campaigns.core.views.replies import is_htmx
from campaigns.library.shelves import Shelf, shelve
from campaigns.live.regions import may_be_followed
from combat.bestiary.forms import CreatureForm
from combat.bestiary.queries import creatures, tags_in_use
from combat.bestiary.sifting import Sift, SiftForm
from combat.bestiary.text import creature_card
from combat.encounters.forms import EncounterForm
from combat.encounters.text import encounter_card
from combat.kinds import CREATURE, ENCOUNTER

PAGE = "combat/bestiary/page.html"


CREATURES = shelve(Shelf(CREATURE, CreatureForm, creature_card, _("New creature"), 80, "bestiary"))
ENCOUNTERS = shelve(
    Shelf(ENCOUNTER, EncounterForm, encounter_card, _("New encounter"), 81, "encounters")
)


@gm_page
def bestiary(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    form = SiftForm(request.GET)
    sift = Sift(**cleaned(form))
    # A search that is too long to name a region is answered once, and does not follow changes.
    live = may_be_followed(f"bestiary:{sift.key}")
    context = {"shelf": CREATURES, "sift": sift, "live": live}
    found = {} if live else creatures(viewer, sift)
    if is_htmx(request):
        return show(request, viewer, f"{PAGE}#found", **context, **found)
    tags = tags_in_use(viewer, sift.tag)
    return show(request, viewer, PAGE, form=form, tags=tags, **context, **found)


@gm_page
def encounters(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    return show(request, viewer, PAGE, shelf=ENCOUNTERS)
