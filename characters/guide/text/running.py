"""The GM's guide: how to run a game with the app. It holds under any house rules."""

from collections.abc import Iterator

from django.utils.translation import gettext as _

from campaigns.rules.house_rules import HouseRules
from characters.guide.text.rule import Sentence


def start(r: HouseRules) -> Iterator[Sentence]:
    yield _(
        "Under “Settings”, open “People” and tap “Invite players”. Players scan the code or "
        "follow the link, and make their characters on their own phones."
    )
    yield _(
        "Each new character comes to “Proposals” for your approval. Whoever already has a "
        "paper sheet chooses “Copy from paper”."
    )
    yield _(
        "The standard rules need no setting up. Classic AC, strict sheets and other options "
        "are under “House rules”."
    )
    yield _(
        "If you have no story ready, open “World” and take “The Bell of Ravenford” from "
        "“Adventures”. It teaches the game in one evening."
    )


def table(r: HouseRules) -> Iterator[Sentence]:
    yield _(
        "Stay on “Table” between fights. Tick some characters and tap a tool to give them "
        "XP, coins, things, damage or an effect."
    )
    yield _(
        "When the outcome is in doubt, call for a roll. Use a gate when a score must simply "
        "be high enough, and a dilemma when the player must choose."
    )
    yield _(
        "A passed check suggests XP under “Merits”. It waits there until you grant or dismiss it."
    )
    yield _("Tap the time to move the clock. Effects run out and torches burn down by it.")
    yield _(
        "Open a rest when the party camps. Players take their levels and do research during "
        "it, and everyone recovers when you end it."
    )


def mistakes(r: HouseRules) -> Iterator[Sentence]:
    yield _(
        "“Undo” takes back the latest step, and then the one before it. Talk and written "
        "text are never undone."
    )
    yield _(
        "“Overrule” plays the latest roll again with the dice that you name. The journal "
        "keeps the old result, struck through."
    )
    yield _("To correct an older mistake, tap the number on the character’s sheet.")


def fights(r: HouseRules) -> Iterator[Sentence]:
    yield _(
        "“Start a fight” takes creatures from the bestiary, or one made up on the spot, and "
        "shows the party’s chance to win. “Make me a fight” chooses the foes for you."
    )
    yield _(
        "Players take their own turns. On a creature’s turn, choose a target and attack; "
        "creatures that are alike can all attack in one tap."
    )
    yield _(
        "Tap any fighter to wound, heal, hide or remove them. Players see nothing of a "
        "hidden creature, and only words for a foe’s health unless you choose otherwise."
    )
    yield _(
        "When it is over, tap “End the fight” and hand out the loot. The app shares out the XP."
    )


def inventions(r: HouseRules) -> Iterator[Sentence]:
    yield _(
        "Whatever a player invents comes to “Proposals”, with the sheet before and after, "
        "and what it is worth in a fight."
    )
    yield _(
        "Approve it, send it back with a reason, or make a counter-offer. A counter-offer "
        "counts only once the player accepts it."
    )
    yield _(
        "The suggested price measures fights alone, so add to it for whatever else the "
        "invention can do."
    )
    yield _(
        "Successful research comes there too. Grant the spell as wished, or a weaker one "
        "that the caster can go on improving."
    )


def world(r: HouseRules) -> Iterator[Sentence]:
    yield _(
        "A page of the world is hidden until you reveal it, and has a part that only you "
        "ever see. Write [[Name]] to link to another page or to an entry of the library."
    )
    yield _(
        "“Show…”, on the Table, puts a page, a picture or some words on every phone and the TV."
    )
    yield _(
        "In an adventure, “Go here” shows the scene to the players and opens your notes on "
        "the Table. The dice, checks, traps and foes in those notes are buttons."
    )
    yield _("“Insert”, in the editor, writes such buttons into your own text.")


def after(r: HouseRules) -> Iterator[Sentence]:
    yield _(
        "There is nothing to save. Every step is stored at once, so even a fight can wait "
        "until next week."
    )
    yield _("“Last time”, in the journal, retells the last evening.")
    yield _(
        "To keep a copy of your own, or to move to another server, save the archive under "
        "“Campaign”."
    )
