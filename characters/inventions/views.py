"""The live preview of a list of mechanics, wherever it is edited."""

from django.http import HttpRequest, HttpResponse

from campaigns.core.act import Intent
from campaigns.core.forms.values import CampaignForm
from campaigns.core.viewer import Viewer
from campaigns.core.views.base import command, show
from campaigns.library.views.editors import list_name
from characters.powers.forms.editor import MechanicsField
from characters.powers.text.sentences import mechanics_text


@command
def preview_mechanics(request: HttpRequest, viewer: Viewer, by: Intent) -> HttpResponse:
    form = CampaignForm(viewer, request.POST, sketch=True)
    name, field = list_name(request), MechanicsField()
    field.join(form)
    form.fields[name] = field
    mechanics = form.cleaned_data[name] if form.is_valid() else ()
    phrases = mechanics_text(mechanics, viewer.house_rules, secrets=viewer.is_gm)
    return show(request, viewer, "characters/inventions/mechanics.html", phrases=phrases)
