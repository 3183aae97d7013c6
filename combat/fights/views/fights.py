"""The fight's page, its beginning and its end, and the fights of the past."""

from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _

from campaigns.core.act import Intent
from campaigns.core.forms.base import valid
from campaigns.core.viewer import Viewer
from campaigns.core.views.base import command, done, gm_page, page, show
from campaigns.core.views.replies import go_to
from campaigns.rules.names import Key
from characters.party.actions.giving import remarks_on
from characters.rules.typed_lists import lines_of
from combat.fights.actions import fights
from combat.fights.actions.loot import hand_out_loot
from combat.fights.forms import EndForm, FindCreaturesForm, LootForm, MusterForm
from combat.fights.queries.dialogs import lasting, loot, muster
from combat.fights.queries.records import last_treasure, open_record, records


@page
def fight(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    return show(request, viewer, "combat/fights/page.html")


@gm_page
def choose_fighters(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    context = {"form": MusterForm(), "quick": "quick" in request.GET}
    return show(request, viewer, "combat/fights/muster.html", **context, **muster(viewer))


@command
def find_creatures(request: HttpRequest, viewer: Viewer, by: Intent) -> HttpResponse:
    viewer.require_gm()
    form = valid(FindCreaturesForm(request.POST))
    found = muster(viewer, counts=form.counts(), search=form.cleaned_data["q"])
    return show(request, viewer, "combat/fights/muster.html#creatures", **found)


@command
def start(request: HttpRequest, viewer: Viewer, by: Intent) -> HttpResponse:
    viewer.require_gm()
    entry = fights.start_fight(by, **valid(MusterForm(request.POST)).arguments(viewer.house_rules))
    if request.headers.get("HX-Current-URL", "").endswith(viewer.url("fight")):
        return done(request, viewer, entry, quietly=True)
    return go_to(request, viewer.url("fight"))


@gm_page
def choose_ending(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    return show(request, viewer, "combat/fights/tools.html#ending", lasting=lasting(viewer))


@command
def end(request: HttpRequest, viewer: Viewer, by: Intent) -> HttpResponse:
    entry = fights.end_fight(by, valid(EndForm(request.POST)).fates())
    return done(request, viewer, entry, quietly=True)


@gm_page
def choose_loot(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    return show(request, viewer, "combat/fights/tools.html#loot", **loot(viewer))


@command
def give_loot(request: HttpRequest, viewer: Viewer, by: Intent) -> HttpResponse:
    form = valid(LootForm(request.POST))
    typed = form.cleaned_data
    coins, fight = typed["coins"] or 0, typed["fight"]
    entry = hand_out_loot(
        by, coins, typed["sheets"], form.things(), fight=fight, prizes=form.prizes()
    )
    left = ", ".join(one.name for one in last_treasure(viewer).prizes if not one.taken)
    note = _("Nobody has taken these yet: %(things)s.") % {"things": left} if left else ""
    lines = (line for listed in form.things().values() for line in lines_of(listed))
    return done(request, viewer, entry, note=f"{remarks_on(viewer, lines)} {note}".strip())


@page
def past_fights(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    return show(request, viewer, "combat/fights/records.html", records=records(viewer))


@page
def past_fight(request: HttpRequest, viewer: Viewer, key: Key) -> HttpResponse:
    outcome, rounds = open_record(viewer, key)
    return show(request, viewer, "combat/fights/record.html", outcome=outcome, rounds=rounds)
