"""Adventures and chosen entries, going out as a file and coming in."""

from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from adventures.bundles.actions import bring_in
from adventures.bundles.gathering import bundle_of_adventure, bundle_of_entries
from campaigns.core.act import Intent
from campaigns.core.forms.base import Invalid, cleaned, worded
from campaigns.core.viewer import GONE, Viewer, snapshot
from campaigns.core.views.base import command, gm_page, show
from campaigns.core.views.downloads import download
from campaigns.core.views.replies import go_to
from campaigns.journal.models import Entry
from campaigns.rules.names import Key
from campaigns.rules.refusals import NotFound, Refusal, Stale
from exchange.adventure_files import queries
from exchange.adventure_files.file import write_bundle
from exchange.adventure_files.forms import ImportAdventureForm, ShareForm

PAGE = "exchange/adventure_files/import.html"


@gm_page
def import_page(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    return show(request, viewer, PAGE, form=ImportAdventureForm())


@command
def preview_adventure(request: HttpRequest, viewer: Viewer, by: Intent) -> HttpResponse:
    viewer.require_gm()
    form = ImportAdventureForm(request.POST, request.FILES)
    try:
        manuscript = form.manuscript()
        context = queries.preview(viewer, manuscript, keep_own=form.cleaned_data["keep_own"])
    except Invalid as invalid:
        context = {"wanting": invalid.messages[0][1]}
    except Refusal as refusal:
        context = {"wanting": worded(refusal)}
    return show(request, viewer, f"{PAGE}#preview", form=form, **context)


@command
def import_adventure(request: HttpRequest, viewer: Viewer, by: Intent) -> Entry | HttpResponse:
    viewer.require_gm()
    form = ImportAdventureForm(request.POST, request.FILES)
    bundle = form.manuscript().bundle
    if form.cleaned_data["previewed"] != form.mark():
        raise Stale(gettext_noop("The preview is not up to date yet. Look at it, then import."))
    entry = bring_in(by, bundle, keep_own=form.cleaned_data["keep_own"])
    return go_to(request, viewer.url("page", entry.result)) if entry.result else entry


@gm_page
def export_adventure(request: HttpRequest, viewer: Viewer, key: Key) -> HttpResponse:
    bundle = bundle_of_adventure(viewer, key)
    return download(write_bundle(bundle), bundle.own_pages[0].name, "zip", "application/zip")


@gm_page
def share_page(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    shelves = queries.shelves_to_share(viewer)
    return show(request, viewer, "exchange/adventure_files/share.html", shelves=shelves)


@command
def share_entries(request: HttpRequest, viewer: Viewer, by: Intent) -> HttpResponse:
    viewer.require_gm()
    with snapshot():
        bundle = bundle_of_entries(viewer, cleaned(ShareForm(request.POST))["entries"])
    if not bundle.entries:
        raise NotFound(GONE)
    name = f"{viewer.campaign.name} {_('Library')}"
    return download(write_bundle(bundle), name, "zip", "application/zip")
