"""The caster's page of research, and the GM's dialog for adding points."""

from django.http import HttpRequest, HttpResponse

from campaigns.core.act import Intent
from campaigns.core.forms.base import cleaned
from campaigns.core.viewer import Viewer
from campaigns.core.views.base import command, gm_page, page, show
from campaigns.journal.models import Entry
from campaigns.rules.names import Key
from characters.sheets.queries.sheets import open_sheet
from magic.research.actions import topics as actions
from magic.research.forms import PointsForm, SpellKeyForm, TopicForm
from magic.research.queries.topics import casters, may_act, topics_of


@page
def research(request: HttpRequest, viewer: Viewer, key: Key) -> HttpResponse:
    sheet = open_sheet(viewer, key)
    context = {"sheet": sheet, "may_act": may_act(viewer, sheet), "form": TopicForm()}
    return show(request, viewer, "magic/research/research.html", **context)


@command
def declare_topic(request: HttpRequest, viewer: Viewer, by: Intent, key: Key) -> Entry:
    return actions.declare_topic(by, key, **cleaned(TopicForm(request.POST)))


@command
def study_spell(request: HttpRequest, viewer: Viewer, by: Intent, key: Key) -> Entry:
    return actions.study_spell(by, key, **cleaned(SpellKeyForm(request.POST)))


@command
def roll_research(request: HttpRequest, viewer: Viewer, by: Intent, key: Key) -> Entry:
    return actions.research(by, key)


@command
def go_on(request: HttpRequest, viewer: Viewer, by: Intent, key: Key) -> Entry:
    return actions.go_on(by, key)


@command
def shelve_topic(request: HttpRequest, viewer: Viewer, by: Intent, key: Key) -> Entry:
    return actions.shelve_topic(by, key)


@gm_page
def points_dialog(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    """Offers the open topics of the ticked characters, or everyone's if they have none."""
    topics = [(one, t) for one in casters(viewer) for t in topics_of(viewer, one) if t.is_open]
    ticked = request.GET.getlist("sheets")
    topics = [(one, topic) for one, topic in topics if one.row.key in ticked] or topics
    chosen = request.GET.get("topic") or (topics[0][1].row.key if len(topics) == 1 else "")
    context = {"topics": topics, "chosen": chosen, "form": PointsForm()}
    return show(request, viewer, "magic/spells/gifts.html#points", **context)


@command
def add_points(request: HttpRequest, viewer: Viewer, by: Intent) -> Entry:
    typed = cleaned(PointsForm(request.POST))
    return actions.add_points(by, typed.pop("topic"), **typed)
