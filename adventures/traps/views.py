"""The shelf of traps, and springing one."""

from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext_lazy as _

from adventures.kinds import TRAP
from adventures.rules.traps import Caught
from adventures.traps import actions
from adventures.traps.forms import SpringForm, TrapForm
from adventures.traps.text import trap_card
from campaigns.core.act import Intent
from campaigns.core.forms.base import cleaned
from campaigns.core.viewer import Viewer
from campaigns.core.views.base import command, gm_page, show
from campaigns.journal.models import Entry
from campaigns.library.queries.entries import look_up
from campaigns.library.shelves import Shelf, shelve
from campaigns.rules.names import Key
from characters.party.views.giving import recipients

TRAPS = shelve(Shelf(TRAP, TrapForm, trap_card, _("New trap"), 65))


@gm_page
def trap_dialog(request: HttpRequest, viewer: Viewer, key: Key) -> HttpResponse:
    trap = look_up(viewer, TRAP, key)
    return show(
        request,
        viewer,
        "adventures/traps/parts.html#dialog",
        trap=trap,
        card=trap_card(trap.spec, viewer),
        form=SpringForm(auto_id="trap-%s"),
        **recipients(request, viewer, for_all=trap.spec.catches is not Caught.ONE),
    )


@command
def spring_trap(request: HttpRequest, viewer: Viewer, by: Intent, key: Key) -> Entry:
    typed = cleaned(SpringForm(request.POST))
    return actions.spring_trap(by, key, typed["sheets"], typed["bonus"] or 0)
