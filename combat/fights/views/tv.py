"""The table view: what all players see, on a screen that nobody signs in to."""

from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from campaigns.core.act import Intent
from campaigns.core.languages import active_language
from campaigns.core.viewer import Viewer, guest_viewer, snapshot
from campaigns.core.views.base import command, show
from campaigns.core.views.replies import answering, reply
from campaigns.members.models.members import Invite
from campaigns.members.views.links import shared_link
from campaigns.pictures.views import admit_to_pictures
from combat.fights.actions.tv import share_table_view


@require_safe
@never_cache
@answering
def tv(request: HttpRequest, token: str) -> HttpResponse:
    with snapshot():
        viewer = guest_viewer(token, active_language())
        page = show(request, viewer, "combat/fights/tv.html", token=token)
    return admit_to_pictures(page, viewer, token)


@command
def tv_link(request: HttpRequest, viewer: Viewer, by: Intent) -> HttpResponse:
    link = viewer.get(Invite, share_table_view(by).result)
    context = {"viewer": viewer, "key": link.key}
    shared = shared_link(request, reverse("tv", args=[link.token]))
    return reply(request, "prompt", context | shared, template="combat/fights/tools.html#tv")
