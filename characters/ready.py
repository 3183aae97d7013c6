"""All that the app adds to the hooks of the frame and of the apps below it."""

from django.utils.translation import gettext_lazy as _

from campaigns.core.action import after_action
from campaigns.core.frame import Area, Section, sections, slots, waiting
from campaigns.home.sample import sample_steps
from campaigns.journal.queries.pages import cast
from campaigns.journal.queries.recap import figures, highlights
from campaigns.journal.queries.talk import voices
from campaigns.search.queries import findables
from campaigns.stage.sources import sources
from characters.creation.queries.steps import unfinished_characters
from characters.creation.sample import add_party
from characters.guide.queries import findable_chapters
from characters.inventions.sample import add_proposal
from characters.party.actions.merits import record_xp_gains, suggest_merits
from characters.party.queries.party import merits_to_decide
from characters.party.queries.voices import known_voices
from characters.pauses.queries.pauses import levels_to_take
from characters.powers.actions import offer_dilemmas
from characters.prompts.queries import unanswered_prompts
from characters.sheets.queries.mentions import (
    characters_named,
    findable_characters,
    is_news,
    xp_gained,
)
from characters.sheets.queries.revisions import unanswered_revisions
from characters.sheets.scenes import after_scene
from characters.trade import faces
from characters.trade.actions.lapsing import close_lapsed_offers
from characters.trade.queries import findable_merchants, merchant_source, offers_to_answer
from characters.trade.sample import add_trade


def register() -> None:
    sections.add(
        Section("house_rules", _("House rules"), "scales", Area.SETTINGS, Area.SETTINGS), 80
    )
    sections.add(Section("guide", _("How to play"), "help"), 85)
    sections.add(Section("gm_guide", _("GM’s guide"), "book", player=None), 86)
    sections.add(Section("my_sheet", _("Sheet"), "person", gm=None, player=Area.CHARACTER), 10)
    sections.add(Section("trade", _("Trade"), "shop", Area.PREPARE, Area.CHARACTER), 70)

    slots["home.later"].add("characters/party/board.html#merits", 10)
    slots["home.party"].add("characters/party/board.html#board")
    slots["home.main"].add("characters/party/board.html#pause", 4)
    slots["home.main"].add("characters/powers/play.html#live", 4)
    slots["home.main"].add("characters/prompts/dialogs.html#live", 5)
    slots["home.main"].add("characters/sheets/home.html", 10)
    slots["home.main"].add("characters/trade/trade.html#offers", 8)
    slots["home.main"].add("characters/trade/trade.html#on_table", 12)
    slots["party.tools"].add("characters/prompts/dialogs.html#buttons", 20)
    slots["quest.tools"].add("characters/party/quest_reward.html#button")
    slots["sheet.side"].add("characters/inventions/proposals.html", 5)
    slots["sheet.tools"].add("characters/trade/give.html#live", 40)

    faces.register()
    after_action.add(close_lapsed_offers)
    after_scene.add(suggest_merits)
    after_scene.add(record_xp_gains)
    after_scene.add(offer_dilemmas)
    cast.add(characters_named)
    figures.add(xp_gained)
    findables.add(findable_characters, 20)
    findables.add(findable_merchants)
    findables.add(findable_chapters, 90)
    highlights.add(is_news)
    sample_steps.add(add_party, 10)
    sample_steps.add(add_proposal, 20)
    sample_steps.add(add_trade, 40)
    sources["merchant"] = merchant_source
    voices.add(known_voices)
    waiting.add(levels_to_take)
    waiting.add(unfinished_characters)
    waiting.add(unanswered_prompts)
    waiting.add(unanswered_revisions)
    waiting.add(offers_to_answer)
    waiting.add(merits_to_decide, 70)
