"""Reminders and torches, by the game's clock."""

from adventures.reminders.actions import go_on, set_reminder
from adventures.reminders.models import Reminder
from adventures.rules.reminders import Schedule
from adventures.tables.models import Result
from campaigns.rules.dice import Dice
from characters.party.actions.giving import give_damage, give_things
from characters.pauses.actions.clock import move_clock
from characters.pauses.actions.pauses import close_pause, open_pause
from characters.pauses.models import Pause, PauseKind
from characters.rules.mechanics import Chance
from characters.sheets.models import Sheet
from combat.fights.actions.fights import end_fight, start_fight
from combat.rules.encounters import Group
from tests.adventures.running import table_page
from tests.characters.heroes import hero

MORNING = 8 * 60
WANDERING = Schedule(20, repeats=True, chance=Chance(1, 6))


def passed(table):
    return table.campaign.clock - MORNING


def test_a_long_move_stops_at_the_first_that_comes_up_and_can_go_on(table):
    table.gm.does(set_reminder, "", WANDERING, table_page(table))

    table.gm.does(move_clock, 90, dice=[4, 2, 1, 5])

    assert passed(table) == 60
    assert table.gm.reads()[-3:] == [
        "“Wanderers”: nothing in 2 checks.",
        "A reminder comes up: “Wanderers”.",
        "Wanderers, 5: A draught.",
    ]
    assert "Wanderers" not in str(table.owner.reads())
    assert "Still to pass: 30 minutes" in table.gm.region("results")
    table.gm.does(go_on, Result.objects.get().key, dice=[6])
    assert (passed(table), Reminder.objects.get().due - MORNING) == (90, 100)


def test_going_on_undisturbed_skips_what_repeats_but_not_a_deadline(table):
    table.gm.does(set_reminder, "Drip", Schedule(10, repeats=True))
    table.gm.does(set_reminder, "Flood", Schedule(45))
    table.gm.does(move_clock, 600)

    table.gm.does(go_on, Result.objects.get().key, undisturbed=True)

    assert (passed(table), Result.objects.get().title) == (45, "Flood")
    assert Reminder.objects.get().due - MORNING == 50


def test_an_interrupted_rest_keeps_its_hours_and_heals_only_at_its_end(table):
    mira = hero(table)
    table.gm.does(give_damage, [mira.key], Dice.parse("2"))
    hurt = Sheet.objects.get().hp
    table.gm.does(set_reminder, "Wolves", Schedule(180))
    rest = table.gm.does(open_pause, PauseKind.REST).result

    table.gm.does(close_pause, rest)

    assert (passed(table), Sheet.objects.get().hp) == (180, hurt)
    assert "5 hours" in table.owner.region("pause")
    table.gm.does(go_on, Result.objects.get().key)
    assert passed(table) == 480
    assert Sheet.objects.get().hp > hurt
    assert not Pause.objects.exists()


def test_the_rounds_of_a_fight_bring_a_reminder_up(table):
    hero(table)
    table.gm.does(set_reminder, "Guards", Schedule(1))
    table.gm.does(start_fight, groups=[Group("rat")])

    table.gm.does(end_fight)

    assert passed(table) >= 1
    assert Result.objects.get().title == "Guards"
    assert not Reminder.objects.exists()


def test_a_torch_is_lit_and_burns_down(table):
    mira = hero(table)
    table.gm.does(give_things, [mira.key], "torch", 2)
    torch = next(one for one in Sheet.objects.get().value.build.things if one.spec.is_lit)

    table.owner.post("use_up", mira.key, torch.key)
    table.gm.does(move_clock, 40)

    assert "Torch · 20" in table.other.region("party")
    table.gm.does(move_clock, 20)
    assert table.owner.reads()[-1] == "Mira: “Torch” goes out."
    assert [one.quantity for one in Sheet.objects.get().value.build.things if one.spec.is_lit] == [
        1
    ]
