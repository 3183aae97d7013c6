"""Completing a quest, with XP for those who took part."""

from django.http import HttpRequest, HttpResponse
from django.urls import path

from campaigns.actions.act import Intent
from campaigns.forms.base import cleaned
from campaigns.models.journal import Entry
from campaigns.models.world import Page, PageKind
from campaigns.queries.frame import slots
from campaigns.queries.viewer import Viewer
from campaigns.rules.names import Key
from campaigns.views.base import command, gm_page, show
from characters.actions.quests import complete_quest
from characters.forms.quests import RewardForm
from characters.queries.sheets import party

slots["quest.tools"].add("characters/quest_reward.html#button")


@gm_page
def reward(request: HttpRequest, viewer: Viewer, key: Key) -> HttpResponse:
    quest = viewer.get(Page, key, kind=PageKind.QUEST)
    form = RewardForm(initial={"amount": quest.reward})
    template = "characters/quest_reward.html#dialog"
    return show(request, viewer, template, page=quest, form=form, party=party(viewer))


@command
def complete(request: HttpRequest, viewer: Viewer, by: Intent, key: Key) -> Entry:
    return complete_quest(by, key, **cleaned(RewardForm(request.POST)))


routes = [
    path("world/<slug:key>/reward/", reward, name="quest_reward"),
    path("world/<slug:key>/complete/", complete, name="complete_quest"),
]
