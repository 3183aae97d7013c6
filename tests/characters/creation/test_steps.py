"""Making a character, and the GM's sign-off."""

from dataclasses import replace

import pytest

from campaigns.proposals.actions import inventions, proposals
from campaigns.proposals.models import Proposal
from campaigns.proposals.queries import open_proposals
from campaigns.rules.dice import Dice
from campaigns.rules.refusals import NotAllowed, Refusal, Stale
from characters.creation.actions import sign_off, steps
from characters.creation.queries.steps import specialties
from characters.party.actions import giving
from characters.pauses.actions import pauses
from characters.pauses.models import PauseKind
from characters.rules.mechanics import ChangeStat
from characters.rules.specs import ProfessionSpec, RaceSpec, StartingSkill, ThingSpec, TraitSpec
from characters.rules.stats import Stat, Stats
from characters.sheets.models import Sheet, Status
from tests.characters.creation.drafts import TWELVES, begun, complete, rolled, row
from tests.characters.heroes import hero, numbers, thing_key

OGRE = RaceSpec("Ogre", price=(ChangeStat(Stat.CON, 6), ChangeStat(Stat.INT, -3)))
JUGGLER = ProfessionSpec("Juggler", skills=(StartingSkill("Plate spinning"),))


def invent(table, kind, wish, key):
    table.owner.does(inventions.invent, inventions.invention(kind), wish, key)


def signed_off(table, key, **options):
    table.owner.does(sign_off.finish_character, key)
    decide(table, proposals.approve, **options)


def decide(table, action, *reason, kind="character", **options):
    asked = Proposal.objects.filter(kind=kind).latest("pk")
    table.gm.does(action, asked.key, asked.version, *reason, **options)


def test_e01_a_stat_is_four_dice_without_the_lowest(table):
    key = rolled(table.owner, dice=[6, 2, 5, 3, *TWELVES[4:]])

    assert row(key).strength == 14
    assert '<s class="die" title="d6">2</s>' in table.owner.region(f"making_step:stats:{key}")


def test_the_roll_is_made_once_unless_the_gm_allows_another(table):
    key = rolled(table.owner)

    with pytest.raises(Stale, match="rolled once"):
        table.owner.does(steps.roll_stats, key)
    with pytest.raises(NotAllowed, match="Dice were rolled"):
        table.owner.undoes()
    with pytest.raises(NotAllowed, match="only the GM"):
        table.owner.does(steps.discard_character, key)
    with pytest.raises(Refusal, match="First finish making Mira"):
        begun(table.owner, "Second try")

    table.gm.does(steps.allow_reroll, key)
    table.owner.does(steps.roll_stats, key, dice=[6] * 20)
    assert row(key).strength == 18


@pytest.mark.parametrize(
    ("allowed", "wanted", "refusal"),
    [
        (3, Stats(15, 9), None),
        (3, Stats(16, 8), "Points moved: 4"),
        (3, Stats(13), "must add up to 60"),
        (0, Stats(13, 11), "allows 0"),
        (9, Stats(19, 5), "within 3 to 18"),
    ],
)
def test_points_move_within_the_house_rule_and_the_total_stays(table, allowed, wanted, refusal):
    table.house_rules(points_to_move=allowed)
    key = rolled(table.owner)

    if refusal:
        with pytest.raises(Refusal, match=refusal):
            table.owner.does(steps.move_points, key, wanted)
    else:
        table.owner.does(steps.move_points, key, wanted)

    assert row(key).value.build.stats == (Stats() if refusal else wanted)


def test_points_are_counted_from_the_roll_however_often_they_are_moved(table):
    key = rolled(table.owner)
    table.owner.does(steps.move_points, key, Stats(15, 9))

    with pytest.raises(Refusal, match="Points moved: 6"):
        table.owner.does(steps.move_points, key, Stats(18, 6))


def test_gear_is_paid_for_put_on_and_refunded(table):
    key = complete(table.owner)

    table.owner.does(steps.pack_things, key, ("sword", "chain-mail", "shield"))

    sword, mail, shield = row(key).things
    assert row(key).coins == 100 - sum(thing.spec.price for thing in (sword, mail, shield))
    assert numbers(row(key)).ac.total == mail.spec.ac + shield.spec.ac
    with pytest.raises(Refusal, match="cannot pay"):
        table.owner.does(steps.pack_things, key, ("plate-armour",))
    for thing in (sword, mail, shield):
        table.owner.does(steps.unpack_thing, key, thing.key)
    assert row(key).coins == 100


def test_a_character_counts_only_after_the_sign_off_and_is_locked_until_then(table):
    key = complete(table.owner)
    table.owner.does(sign_off.finish_character, key)

    with pytest.raises(Stale, match="Take it back"):
        table.owner.does(steps.choose_race, key, "elf")
    assert not any("Mira" in line for line in table.other.reads())

    decide(table, proposals.approve)
    assert row(key).status == Status.ACTIVE
    assert table.other.reads()[-1] == "Mira joins the party."


def test_a_character_sent_back_can_be_changed_and_sent_again(table):
    key = complete(table.owner)
    table.owner.does(sign_off.finish_character, key)
    decide(table, proposals.ask_for_changes, "We have three humans.")

    table.owner.does(steps.choose_race, key, "elf")
    table.owner.does(sign_off.finish_character, key)
    decide(table, proposals.approve)

    assert (row(key).status, row(key).race.spec.name) == (Status.ACTIVE, "Elf")
    assert Proposal.objects.count() == 1


def test_an_unfinished_character_is_told_what_it_lacks(table):
    with pytest.raises(Refusal, match="Choose a race"):
        table.owner.does(sign_off.finish_character, rolled(table.owner))


def test_a_pending_race_blocks_nothing_and_if_rejected_can_be_chosen_in_play(table):
    key = rolled(table.owner)
    table.owner.does(inventions.invent, inventions.invention("race"), RaceSpec("Toad"), key)
    table.owner.does(steps.choose_profession, key, "thief")
    table.owner.does(steps.choose_specialty, key, "Stealth")
    table.owner.does(sign_off.finish_character, key)
    decide(table, proposals.approve)
    decide(table, proposals.reject, "No toads.", kind="race")

    assert "Finish making Mira" in table.owner.region("waiting")
    table.owner.does(steps.choose_race, key, "dwarf")
    with pytest.raises(Stale, match="already made"):
        table.owner.does(steps.choose_race, key, "elf")


def test_a_newcomer_to_a_seasoned_party_takes_due_levels_with_specialty_points(table):
    key = complete(table.gm)
    table.gm.does(steps.set_start, key, xp=1001, coins=400)

    table.gm.does(sign_off.finish_character, key, dice=[5, 1, 3, 1])

    made = Sheet.objects.get()
    assert (made.level, made.hp, made.coins, made.player) == (2, 18, 400, None)
    assert numbers(made).skills["sword"].value.total == 5


def test_a_newcomers_levels_wait_for_a_pending_profession_and_keep_its_specialty_points(table):
    key = rolled(table.owner)
    table.gm.does(steps.set_start, key, xp=1001, coins=100)
    table.owner.does(steps.choose_race, key, "human")
    invent(table, "profession", JUGGLER, key)
    table.owner.does(sign_off.finish_character, key)
    decide(table, proposals.approve)
    assert row(key).level == 0

    decide(table, proposals.approve, kind="profession")
    table.owner.does(steps.choose_specialty, key, "Plate spinning", dice=[1, 1, 1, 1])

    assert numbers(row(key)).skills["plate spinning"].value.total == 5


@pytest.mark.parametrize("order", [("race", "character"), ("character", "race")])
def test_an_invented_race_sets_the_first_hp_and_mana_whenever_it_is_approved(table, order):
    key = rolled(table.owner, dice=[5, 4, 4, 1] * 5)
    table.owner.does(steps.choose_profession, key, "warrior")
    table.owner.does(steps.choose_specialty, key, "Sword")
    invent(table, "race", OGRE, key)
    table.owner.does(sign_off.finish_character, key)

    for kind in order:
        decide(table, proposals.approve, kind=kind)

    made, derived = row(key), numbers(row(key))
    assert (made.hp, derived.max_hp.total, made.mana, derived.max_mana.total) == (12, 12, 9, 9)


@pytest.mark.parametrize(("damage", "left"), [(3, 5), (9, 1), (10, 0)])
def test_a_late_race_keeps_the_wounds_and_neither_fells_nor_wakes(table, damage, left):
    key = complete(table.owner)
    invent(table, "race", RaceSpec("Wisp", price=(ChangeStat(Stat.CON, -6),)), key)
    signed_off(table, key)
    table.gm.does(giving.give_damage, [key], Dice.parse(str(damage)))

    decide(table, proposals.approve, kind="race")

    assert (row(key).hp, row(key).base_hp) == (left, 8)


def test_a_race_invented_in_play_leaves_the_first_hp_as_it_was(table):
    key = complete(table.owner)
    signed_off(table, key)
    invent(table, "race", OGRE, key)

    decide(table, proposals.approve, kind="race")

    assert row(key).base_hp == 10


def test_a_late_race_is_previewed_with_the_hp_that_it_brings(table):
    key = complete(table.owner)
    invent(table, "race", OGRE, key)
    signed_off(table, key)

    shifts = open_proposals(table.gm.viewer)[0].outlook.shifts

    assert ("HP", "10", "12") in [(one.label, one.before, one.after) for one in shifts]


def test_levels_ask_for_the_verdict_and_then_the_specialty_first(table):
    key = complete(table.owner)
    invent(table, "profession", JUGGLER, key)
    signed_off(table, key)
    table.gm.does(giving.give_xp, [key], 1001)
    table.gm.does(pauses.open_pause, PauseKind.CALM)

    with pytest.raises(Refusal, match="invented for Mira"):
        table.owner.does(pauses.take_levels, key)
    decide(table, proposals.approve, kind="profession")
    with pytest.raises(Refusal, match="Choose a specialty"):
        table.owner.does(pauses.take_levels, key)
    table.owner.does(steps.choose_specialty, key, "Plate spinning", dice=[])
    table.owner.does(pauses.take_levels, key)

    skills = {name: skill.value.total for name, skill in numbers(row(key)).skills.items()}
    assert skills == {"plate spinning": 5}


def test_a_specialty_named_with_the_profession_comes_with_its_approval(table):
    key = complete(table.owner)
    table.gm.does(steps.set_start, key, xp=1001, coins=100)
    invent(table, "profession", replace(JUGGLER, specialty="Plate spinning"), key)
    signed_off(table, key)

    decide(table, proposals.approve, kind="profession")

    assert numbers(row(key)).skills["plate spinning"].value.total == 5


def test_a_character_waits_for_one_race_at_a_time(table):
    key = complete(table.owner)
    invent(table, "race", OGRE, key)

    with pytest.raises(Refusal, match="“Ogre” is already proposed"):
        invent(table, "race", RaceSpec("Toad"), key)


def test_putting_back_returns_only_what_was_paid(table):
    key = complete(table.owner)
    table.gm.does(steps.set_start, key, xp=0, coins=300)
    table.owner.does(steps.pack_things, key, ("chain-mail", "sword"))
    invent(table, "thing", ThingSpec("Ring", price=50), key)
    decide(table, proposals.approve, kind="thing")
    before = row(key).coins
    table.owner.does(steps.pack_things, key, (Proposal.objects.get().entry,))

    for _ in range(2):
        table.owner.does(steps.unpack_thing, key, thing_key(row(key), "Ring"))
        assert row(key).coins == before


def test_a_trait_approved_while_the_step_was_open_is_not_dropped_by_it(table):
    key = complete(table.owner)
    table.owner.does(steps.choose_traits, key, ("magpie",))
    invent(table, "trait", TraitSpec("Bookish"), key)
    decide(table, proposals.approve, kind="trait")

    table.owner.post("choose_traits", key, held="Magpie", pick="hot-temper")

    assert [trait.spec.name for trait in row(key).traits] == ["Bookish", "Hot temper"]


def test_the_sign_off_card_warns_of_the_levels_and_tells_what_is_pending_or_lacking(table):
    key = rolled(table.owner)
    table.owner.does(steps.choose_race, key, "human")
    invent(table, "profession", ProfessionSpec("Cook", skills=(StartingSkill("Soup", 7),)), key)
    table.gm.does(steps.set_start, key, 1001, 100)
    table.owner.does(sign_off.finish_character, key)

    def card():
        return next(
            one.card for one in open_proposals(table.gm.viewer) if one.row.kind == "character"
        )

    assert card().tags == ("Human",)
    assert "Soup 7" in card().lines[0]
    assert any("2 levels are rolled for this XP" in line for line in card().lines)
    decide(table, proposals.reject, "No", kind="profession")
    assert card().lines[0] == "Profession: not chosen yet"


def test_a_specialty_chosen_in_play_is_offered_at_the_value_that_the_skill_has(table):
    key = complete(table.owner)
    signed_off(table, key)
    table.gm.does(giving.give_skill, [key], "Axe", 4)

    assert ("Axe", 7) in specialties(table.owner.viewer, row(key))


def test_a_specialty_that_a_level_waited_for_leads_back_to_the_level(table):
    mira = hero(table, race="human", profession="warrior", xp=600)

    reply = table.owner.post("choose_specialty", mira.key, specialty="Axe")

    assert reply["HX-Redirect"] == table.url("levels", mira.key)
