"""The GM's page for declaring the result of research."""

from django.http import HttpRequest, HttpResponse

from campaigns.core.act import Intent
from campaigns.core.forms.base import cleaned
from campaigns.core.viewer import Viewer
from campaigns.core.views.base import command, gm_page, show
from campaigns.core.views.replies import go_to, is_htmx
from campaigns.rules.names import Key
from magic.research.actions import verdicts
from magic.research.forms import InventedSpellForm, VerdictForm
from magic.research.models import Research
from magic.research.queries.verdicts import grounds


@gm_page
def verdict(request: HttpRequest, viewer: Viewer, key: Key) -> HttpResponse:
    context = grounds(viewer, key, request.GET.get("start", ""))
    form = VerdictForm.offering(context["outcomes"], len(context["results"]))
    spell_form = InventedSpellForm(viewer, start=context["start"])
    response = show(
        request, viewer, "magic/research/verdict.html", form=form, spell_form=spell_form, **context
    )
    if is_htmx(request):  # Another spell is put in the form, and what follows the form must know.
        response["HX-Trigger-After-Settle"] = '{"input": {"target": "#new-spell"}}'
    return response


@command
def give_verdict(request: HttpRequest, viewer: Viewer, by: Intent, key: Key) -> HttpResponse:
    viewer.require_gm()
    typed = cleaned(VerdictForm(request.POST))
    spell = InventedSpellForm(viewer, request.POST).result()
    verdicts.give_verdict(by, key, spell=spell, **typed)
    return go_to(request, viewer.url("research", viewer.get(Research, key).sheet.key))
