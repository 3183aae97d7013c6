"""The pages of the world: reading, writing and revealing them."""

from typing import Literal

from django.db.models.fields.files import FieldFile
from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _

from campaigns.core.act import Intent
from campaigns.core.forms.base import ProseForm, cleaned
from campaigns.core.viewer import Viewer
from campaigns.core.views.base import command, done, gm_page, page, show
from campaigns.core.views.replies import go_to
from campaigns.journal.models import Entry
from campaigns.members.queries.members import members_of
from campaigns.pictures.views import picture_page
from campaigns.rules.names import Key
from campaigns.world import actions
from campaigns.world.forms import (
    ChangedDetailsForm,
    IllustrationForm,
    NewPageAddressForm,
    NewPageForm,
    OutcomeForm,
    RevealPageForm,
    SecrecyForm,
)
from campaigns.world.models import INNER_KINDS, Illustration, Page, PageKind
from campaigns.world.queries import WORLD_STEP


@page
def index(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    return show(
        request, viewer, "campaigns/world/index.html", long=viewer.all(Page).count() > WORLD_STEP
    )


@page
def read(request: HttpRequest, viewer: Viewer, key: Key) -> HttpResponse:
    return show(request, viewer, "campaigns/world/page.html", page=viewer.get(Page, key))


@gm_page
def new(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    asked = cleaned(NewPageAddressForm(request.GET))
    parent = viewer.get(Page, asked["parent"]) if asked["parent"] else None
    kind = asked["kind"] or (PageKind.SCENE if parent else PageKind.PLACE)
    form = NewPageForm(initial=asked | {"kind": kind})
    if parent:
        form.fields["kind"].widget.choices = INNER_KINDS
    return show(request, viewer, "campaigns/world/new.html", form=form, page=parent)


@command
def write(request: HttpRequest, viewer: Viewer, by: Intent) -> HttpResponse:
    key = actions.write_page(by, **cleaned(NewPageForm(request.POST))).result
    return go_to(request, viewer.url("page", key))


@gm_page
def edit(request: HttpRequest, viewer: Viewer, key: Key) -> HttpResponse:
    row = viewer.get(Page, key)
    return show(request, viewer, "campaigns/world/edit.html", page=row, form=IllustrationForm())


@command
def describe(request: HttpRequest, viewer: Viewer, by: Intent, key: Key) -> HttpResponse:
    entry = actions.describe_page(by, key, **cleaned(ChangedDetailsForm(request.POST)))
    return done(request, viewer, entry, note=_("Saved."))


@command
def rewrite(
    request: HttpRequest, viewer: Viewer, by: Intent, key: Key, part: Literal["text", "secret"]
) -> HttpResponse:
    entry = actions.rewrite_page(by, key, part, **cleaned(ProseForm(request.POST)))
    return done(request, viewer, entry, note=_("Saved."))


@gm_page
def readers(request: HttpRequest, viewer: Viewer, key: Key) -> HttpResponse:
    players = [member for member in viewer.once(members_of) if not member.is_gm]
    template = "campaigns/world/page.html#readers"
    return show(request, viewer, template, page=viewer.get(Page, key), players=players)


@command
def reveal(request: HttpRequest, viewer: Viewer, by: Intent, key: Key) -> Entry:
    return actions.reveal_page(by, key, cleaned(RevealPageForm(request.POST))["readers"])


@command
def settle(request: HttpRequest, viewer: Viewer, by: Intent, key: Key) -> Entry:
    return actions.settle_quest(by, key, **cleaned(OutcomeForm(request.POST)))


@command
def delete(request: HttpRequest, viewer: Viewer, by: Intent, key: Key) -> HttpResponse:
    actions.delete_page(by, key)
    return go_to(request, viewer.url("world"))


@command
def illustrate(request: HttpRequest, viewer: Viewer, by: Intent, key: Key) -> Entry:
    viewer.require_gm()  # before the slow work of reading the picture
    return actions.add_illustration(
        by, key, **cleaned(IllustrationForm(request.POST, request.FILES))
    )


@picture_page
def illustration(viewer: Viewer, key: Key) -> FieldFile:
    file: FieldFile = viewer.get(Illustration, key).file
    return file


@command
def hide_illustration(request: HttpRequest, viewer: Viewer, by: Intent, key: Key) -> Entry:
    return actions.hide_illustration(by, key, **cleaned(SecrecyForm(request.POST)))


@command
def remove_illustration(request: HttpRequest, viewer: Viewer, by: Intent, key: Key) -> Entry:
    return actions.remove_illustration(by, key)
