"""Registers the app's sections, slots and other hooks."""

from django.utils.translation import gettext_lazy as _

from campaigns.core.frame import Area, Section, sections, slots, waiting
from campaigns.home.sample import sample_steps
from campaigns.journal.queries.recap import highlights
from campaigns.journal.queries.talk import talk_waiting
from campaigns.library.queries.shelves import findable_entries
from campaigns.library.queries.updates import starter_news
from campaigns.members.queries.claims import seats_to_fill
from campaigns.proposals.queries import proposals_waiting
from campaigns.search.queries import findables
from campaigns.stage import journal as stage_journal
from campaigns.stage.queries import findable_handouts
from campaigns.stage.sources import page_source, passage_source, picture_source, sources
from campaigns.world.queries import findable_pages, is_news
from campaigns.world.sample import add_world


def register() -> None:
    sections.add(Section("home", _("Table"), "hearth", Area.TABLE, Area.TABLE), 0)
    sections.add(Section("settings", _("Campaign"), "gear", Area.SETTINGS, Area.SETTINGS), 99)
    sections.add(Section("journal", _("Journal"), "scroll"), 30)
    sections.add(Section("library", _("Library"), "book"), 40)
    sections.add(Section("members", _("People"), "people", Area.SETTINGS, Area.SETTINGS), 90)
    sections.add(Section("proposals", _("Proposals"), "inbox", Area.PREPARE, Area.CHARACTER), 75)
    sections.add(Section("world", _("World"), "map", gm=Area.PREPARE, also=("handouts",)), 35)

    slots["account"].add("campaigns/accounts/own_name.html", 10)
    slots["account"].add("campaigns/accounts/passwords.html#button", 60)
    slots["account"].add("campaigns/quotas/storage.html#link", 61)
    slots["account"].add("campaigns/accounts/delete.html#button", 90)
    slots["topbar"].add("campaigns/stage/parts.html#frame")
    slots["library.entry"].add("campaigns/stage/parts.html#show_entry", 10)
    slots["home.later"].add("campaigns/world/quests.html#slot", 70)
    slots["journal.top"].add("campaigns/journal/talk.html", 10)
    slots["settings"].add("campaigns/quotas/storage.html#campaign", 45)

    findables.add(findable_pages, 10)
    findables.add(findable_entries, 60)
    findables.add(findable_handouts, 95)
    highlights.add(is_news)
    highlights.add(stage_journal.is_news)
    sample_steps.add(add_world, 45)
    sources.update(page=page_source, picture=picture_source, passage=passage_source)
    waiting.add(talk_waiting, 10)
    waiting.add(seats_to_fill)
    waiting.add(proposals_waiting)
    waiting.add(starter_news, 99)
