"""All that the app adds to the hooks of the frame and of the apps below it."""

from adventures.plays.pen import PlayingPen
from adventures.reminders.actions import check_reminders, until_a_reminder
from adventures.scenes.sample import add_adventure
from adventures.tables.actions import roll_for_powers
from campaigns.core.action import after_action
from campaigns.core.frame import slots
from campaigns.home.sample import sample_steps
from campaigns.world.queries import pens
from characters.pauses.actions.clock import interruption
from characters.sheets.scenes import after_scene


def register() -> None:
    slots["clock.more"].add("adventures/reminders/parts.html#button")
    slots["fight.results"].add("adventures/tables/parts.html#slot")
    slots["fight.top"].add("adventures/scenes/parts.html#fight_slot")
    slots["first_steps.story"].add("adventures/scenes/parts.html#first_step")
    slots["home.later"].add("adventures/reminders/parts.html#slot", 5)
    slots["home.main"].add("adventures/tables/parts.html#slot", 3)
    slots["home.scene"].add("adventures/scenes/parts.html#table_slot")
    slots["library.entry"].add("adventures/traps/parts.html#entry")
    slots["page.below"].add("adventures/tables/parts.html#slot", 10)
    slots["page.below"].add("adventures/scenes/parts.html#page_slot")
    slots["page.editing"].add("adventures/tables/parts.html#editing")
    slots["page.tools"].add("adventures/scenes/parts.html#page_tools")
    slots["page.writing"].add("adventures/plays/dialogs.html#insert_button")
    slots["world.tools"].add("adventures/scenes/parts.html#world_tools")

    after_action.add(check_reminders)
    after_scene.add(roll_for_powers)
    interruption.add(until_a_reminder)
    pens.add(PlayingPen)
    sample_steps.add(add_adventure, 80)
