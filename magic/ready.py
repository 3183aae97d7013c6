"""All that the app adds to the hooks of the frame and of the apps below it."""

from django.utils.translation import gettext_lazy as _

from campaigns.core.action import after_action
from campaigns.core.frame import Area, Section, sections, slots, waiting
from campaigns.home.sample import sample_steps
from campaigns.journal.queries.recap import highlights
from campaigns.proposals.queries import other_matters
from characters.inventions.text.professions import spell_groups
from magic.research.actions.topics import stop_studies
from magic.research.queries.topics import research_waiting
from magic.research.queries.verdicts import is_news, successes_to_judge
from magic.research.sample import add_research
from magic.spells.queries.library import groups_in_use


def register() -> None:
    sections.add(Section("magic", _("Magic"), "spell", player=Area.CHARACTER), 45)

    slots["library.entry"].add("magic/spells/entry.html#slot")
    slots["party.tools"].add("magic/spells/gifts.html#tools", 60)
    slots["print.main"].add("magic/spells/print.html#slot", 60)
    slots["sheet.main"].add("magic/spells/panel.html#slot", 35)
    slots["sheet.tabs"].add("magic/spells/panel.html#tab", 35)

    after_action.add(stop_studies)
    highlights.add(is_news)
    other_matters.add(successes_to_judge)
    sample_steps.add(add_research, 50)
    spell_groups.add(groups_in_use)
    waiting.add(research_waiting)
