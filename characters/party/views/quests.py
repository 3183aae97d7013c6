"""Completing a quest, with XP for those who took part."""

from django.http import HttpRequest, HttpResponse

from campaigns.core.act import Intent
from campaigns.core.forms.base import cleaned
from campaigns.core.viewer import Viewer
from campaigns.core.views.base import command, gm_page, show
from campaigns.journal.models import Entry
from campaigns.rules.names import Key
from campaigns.world.models import Page, PageKind
from characters.party.actions.quests import complete_quest
from characters.party.forms.quests import RewardForm
from characters.sheets.queries.sheets import party


@gm_page
def reward(request: HttpRequest, viewer: Viewer, key: Key) -> HttpResponse:
    quest = viewer.get(Page, key, kind=PageKind.QUEST)
    form = RewardForm(initial={"amount": quest.reward})
    template = "characters/party/quest_reward.html#dialog"
    return show(request, viewer, template, page=quest, form=form, party=party(viewer))


@command
def complete(request: HttpRequest, viewer: Viewer, by: Intent, key: Key) -> Entry:
    return complete_quest(by, key, **cleaned(RewardForm(request.POST)))
