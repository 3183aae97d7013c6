"""All that the app adds to the hooks of the frame and of the apps below it."""

from django.utils.translation import gettext_lazy as _

from campaigns.core.frame import Area, Section, sections, slots, waiting
from campaigns.faces.queries import entry_faces
from campaigns.home.sample import sample_steps
from campaigns.journal.queries.recap import highlights
from characters.powers.queries import fight_in_view
from characters.sheets.scenes import fight_scene
from combat.bestiary.emblems import creature_face
from combat.fights.actions.plans import play_when_stored
from combat.fights.queries.records import is_news
from combat.fights.queries.running import turn_waiting
from combat.fights.queries.turns import in_view, spell_dialog
from combat.fights.sample import add_fight
from combat.fights.scene import after_turn, open_scene
from combat.kinds import CREATURE
from magic.casting.queries import fight_casting


def register() -> None:
    sections.add(Section("bestiary", _("Bestiary"), "paw", gm=Area.PREPARE, player=None), 38)
    sections.add(Section("fight", _("Fight"), "sword", Area.FIGHT, Area.FIGHT), 20)

    slots["home.main"].add("combat/fights/first_steps.html#slot", 1)
    slots["home.main"].add("combat/fights/parts.html#home", 2)
    slots["home.later"].add("combat/fights/parts.html#tv", 90)
    slots["library.entry"].add("combat/bestiary/entry.html")
    slots["sheet.menu"].add("combat/companions/dialog.html#menu", 30)
    slots["editor.price"].add("combat/prices/panel.html#in_editor")
    slots["inbox.price"].add("combat/prices/panel.html#in_inbox")
    slots["proposal.price"].add("combat/prices/panel.html#on_proposal")

    after_turn.add(play_when_stored)
    entry_faces[CREATURE.name] = creature_face
    fight_casting.add(spell_dialog)
    fight_in_view.add(in_view)
    fight_scene.add(open_scene)
    highlights.add(is_news)
    sample_steps.add(add_fight, 90)
    waiting.add(turn_waiting, 0)
