"""What waits for a person, answered by its buttons."""

from campaigns.journal.models import Entry
from campaigns.proposals.actions.proposals import counter_offer, revise_proposal
from campaigns.proposals.models import Proposal
from characters.pauses.actions.pauses import open_pause
from characters.pauses.models import PauseKind
from characters.prompts.actions.calls import call_for_roll
from characters.prompts.actions.dilemmas import put_dilemma
from characters.prompts.actions.prompts import clear_prompt
from characters.rules.mechanics import ChangeNumber, Number
from characters.rules.prompts import Dilemma, Trial
from characters.rules.specs import ConditionSpec, TraitSpec
from characters.rules.stats import Stat
from magic.research.actions.topics import declare_topic
from magic.research.models import Research
from notices.post.models import Letter
from tests.campaigns.proposals.bargains import proposed
from tests.characters.heroes import fresh, hero
from tests.combat.fights.arena import Arena, fighter, foe
from tests.magic.casters import mage
from tests.notices.services import eventually

MOVED_ON = "things have moved on"
HIDE = TraitSpec("Bark", mechanics=(ChangeNumber(Number.AC, 2),))


def acts(name):
    return Entry.objects.filter(action=name).count()


def test_a_double_tap_rolls_once(table, post):
    phone = post.phone(table.owner)
    table.gm.does(call_for_roll, [hero(table).key], Trial(Stat.DEX), title="Ice")
    button = phone.button("Roll")
    first, second = phone.presses(*button), phone.presses(*button)

    assert (phone.alert(first), MOVED_ON in phone.alert(second)) == ("", True)
    phone.reads("against 12")
    assert acts("characters.answer_call") == 1


def test_a_button_is_nobody_elses(table, post):
    phone, other = post.phone(table.owner), post.phone(table.other)
    table.gm.does(call_for_roll, [hero(table).key], Trial(Stat.DEX))
    assert MOVED_ON in other.alert(other.presses(*phone.button("Roll")))
    assert acts("characters.answer_call") == 0


def test_real_dice_are_tapped_in(table, post):
    table.house_rules(dice="real")
    phone = post.phone(table.owner)
    table.gm.does(call_for_roll, [hero(table).key], Trial(Stat.DEX))
    assert "Roll 1d20" in phone.taps("Roll").text
    phone.writes("21")
    phone.reads("Answer with the buttons")
    phone.taps("17")
    phone.reads("17 against 12")


def test_real_dice_may_be_typed(table, post):
    table.house_rules(dice="real")
    phone = post.phone(table.owner)
    table.gm.does(call_for_roll, [hero(table).key], Trial(Stat.DEX))
    phone.taps("Roll")
    phone.writes("17")
    phone.reads("17 against 12")


def test_a_level_that_waits_for_a_specialty_offers_one(table, post):
    mira, phone = hero(table, profession="warrior", xp=600), post.phone(table.owner)
    table.gm.does(open_pause, PauseKind.CALM)
    phone.taps("Axe 3")
    phone.taps("Take it")
    assert (fresh(mira).specialty, fresh(mira).level) == ("Axe", 1)


def test_what_is_withdrawn_loses_its_buttons_and_if_unsent_never_comes(table, post):
    mira, phone = hero(table), post.phone(table.owner)
    ways = (ConditionSpec("Run"), ConditionSpec("Hide"))
    key = table.gm.does(put_dilemma, [mira.key], Dilemma("Wolves", ways)).result
    message, data = phone.button("Hide")
    table.gm.does(clear_prompt, key)
    eventually(lambda: not message.buttons)
    assert MOVED_ON in phone.alert(phone.presses(message, data))

    post.services.is_down = True
    key = table.gm.does(put_dilemma, [mira.key], Dilemma("Bears", ways)).result
    eventually(Letter.objects.exclude(mark="").filter(message=None).exists)
    table.gm.does(clear_prompt, key)
    table.gm.does(put_dilemma, [mira.key], Dilemma("Boars", ways))
    eventually(Letter.objects.exclude(mark="").filter(text__contains="Boars").exists)
    post.services.is_down = False
    assert "Boars" in phone.taps("Run").text
    assert not any(one.text.startswith("Bears") for one in phone.messages)
    assert "Run" in table.last_line


def test_the_gm_sees_the_fair_price_and_approves_only_that_version(table, post):
    mira, phone = fighter(table), post.phone(table.gm)
    key = proposed(table, mira, HIDE)
    old = phone.button("Approve")
    assert "In a fight, worth" in old[0].text

    post.stop()
    stronger = TraitSpec("Bark", mechanics=(ChangeNumber(Number.AC, 5),))
    table.owner.does(revise_proposal, key, Proposal.objects.get().version, stronger)
    late = phone.presses(*old)
    post.start()

    assert MOVED_ON in phone.alert(late)
    phone.reads("AC +5")
    phone.taps("Approve")
    assert fresh(mira).traits[0].spec == stronger


def test_a_counter_offer_is_accepted(table, post):
    mira, phone = hero(table), post.phone(table.owner)
    key = proposed(table, mira, TraitSpec("Bark"))
    table.gm.does(counter_offer, key, Proposal.objects.get().version, HIDE, "Take this")
    assert "Galina: Take this" in phone.taps("Accept the offer").text
    assert fresh(mira).traits[0].spec == HIDE


def test_research_at_a_rest(table, post):
    ilya, phone = mage(table), post.phone(table.owner)
    table.owner.does(declare_topic, ilya.key, "Flight", "To fly.")
    table.gm.does(open_pause, PauseKind.REST)
    phone.taps("Flight")
    assert Research.objects.get().tried_in


def test_a_turn_offers_spells_powers_and_things_with_their_targets(table, post):
    ilya = mage(table, hp=30, things=["healing-potion", "wand-of-wasps"])
    phone = post.phone(table.owner)
    arena = Arena(table, foe(count=2, hp=90))

    for taps, told in (
        (("Spell", "Spark", "Wolf 2"), "Spark"),
        (("★", "Wolf 1"), "Wand of wasps"),
        (("Use a thing", "Healing potion", ilya.name), "Healing potion"),
        (("Check", "Back", "Check", "Strength"), "Strength"),
    ):
        before = len(table.gm.reads())
        for words in taps:
            phone.taps(words)
        if arena.turn[1] == ilya.name:
            phone.taps("Go ahead")
        assert told in " ".join(table.gm.reads()[before:])
        arena.next(2, dice=None)


def test_an_undo_is_told_and_their_own_roll_is_not_told_twice(table, post):
    fighter(table)
    phone = post.phone(table.owner)
    Arena(table, foe(hp=90))
    phone.writes("/roll 3d4")
    phone.reads("rolls 3d4")
    phone.taps("⚔ Wolf")
    phone.reads("Mira attacks")
    table.gm.undoes()

    phone.reads("Undone: Mira attacks")
    assert phone.button("⚔ Wolf")
    assert phone.text.count("rolls 3d4") == 1
