"""Setting the house rules, and the guide that tells the game by them."""

from dataclasses import fields, replace

import pytest
from django.utils import translation

from campaigns.core.models import Campaign, Phase
from campaigns.rules.house_rules import PRESETS, HouseRules, Preset
from characters.guide.options import OPTIONS, choice_token
from characters.guide.text import chapters
from characters.party.models.merit import Merit
from characters.pauses.actions import pauses
from characters.pauses.models import PauseKind
from tests.characters.heroes import fresh, hero
from tests.characters.party.merits import succeed_for_a_test
from tests.combat.fights.arena import Arena, fighter, foe

# For each option that is typed: what is typed, and what it must come to.
TYPED = {
    "stat_names": (["", "", " Luck ", "", ""], ("", "", "Luck", "", "")),
    "coin_name": ("crowns", "crowns"),
    "points_to_move": ("0", 0),
    "start_coins": ("1 000", 1000),
    "death_below": ("−5", -5),
    "start_hp": ("20", 20),
    "hp_per_level": ("к8", "1d8"),
    "start_mana": ("0", 0),
    "mana_per_level": ("2-8", "2d4"),
    "bare_ac": ("8", 8),
    "new_skill": ("0", 0),
    "uses_to_grow": ("5", 5),
    "merit_xp": ("25", 25),
    "level_table": (["100", "", "300", ""], (100, 300)),
    "rest_mana": ("1d4", "1d4"),
    "rest_hp": ("", None),
    "book_rp": ("5", 5),
    "successes_to_wish": ("3", 3),
}


def values_of(name):
    option = OPTIONS[name]
    return [(choice_token(value), value) for value in option.choices] or [TYPED[name]]


def set_rule(table, name, typed, **more):
    return table.gm.post("set_house_rule", name, **{name: typed}, **more)


def guide_text(rules, language="en"):
    with translation.override(language):
        return " ".join(rule.text for chapter in chapters(rules) for rule in chapter.rules)


def test_every_value_of_every_option_can_be_set_from_the_page(table):
    page = table.gm.get("house_rules").text
    assert set(OPTIONS) == {option.name for option in fields(HouseRules)}

    for name in OPTIONS:
        assert f'name="{name}"' in page
        for typed, value in values_of(name):
            assert set_rule(table, name, typed).status_code == 200
            rules = table.campaign.house_rules
            assert rules == rules.with_option(name, value), name


@pytest.mark.parametrize(
    ("name", "typed", "says"),
    [
        ("start_hp", "many", "whole number"),
        ("start_hp", "", "required"),
        ("death_below", "3", "less than or equal to 0"),
        ("hp_per_level", "1d4-5", "must give from 0 to 1000"),
        ("level_table", ["500", "400"], "Level 2 needs more than 500 XP"),
        ("level_table", [""], "from 1 to 50 levels"),
        ("stat_names", ["Удача", "", "УДАЧА", "", ""], "cannot share a name"),
        ("stat_names", ["Might"], "cannot take that value"),
        ("coin_name", "x" * 25, "at most 24"),
        ("tie", "sometimes", "valid choice"),
    ],
)
def test_a_senseless_value_gets_a_sentence(table, name, typed, says):
    answer = set_rule(table, name, typed)

    assert (answer.status_code, table.campaign.house_rules) == (422, HouseRules())
    assert says in answer.text


def test_a_change_is_told_to_everyone_and_leaves_the_other_options(table):
    set_rule(table, "start_hp", "12")
    set_rule(table, "tie", "hits")

    assert table.owner.reads()[-1] == "The house rules change. A roll equal to AC: Misses → Hits."
    assert table.campaign.house_rules.start_hp == 12


def test_players_read_the_rules_and_get_no_controls(table):
    table.gm.post("choose_preset", preset="gentle")

    rules = table.owner.region("house_rules")

    assert table.campaign.house_rules == PRESETS[Preset.GENTLE]
    assert "Starting HP: 15" in rules
    assert "hx-post" not in rules


def test_nothing_changes_during_a_fight(table):
    Campaign.objects.update(phase=Phase.FIGHT)

    assert "during a fight" in set_rule(table, "tie", "hits").text
    assert "during a fight" in table.gm.post("choose_preset", preset="classic").text
    assert table.campaign.house_rules == HouseRules()


def test_classic_ac_is_followed_by_the_party_page_the_form_and_the_guide(table):
    hero(table, ac=18)
    table.gm.post("choose_preset", preset="classic")
    assert ">−1<" in table.gm.region("party")
    assert "or from 7 without any" in table.owner.region("guide")

    from_an_old_page = set_rule(table, "bare_ac", "9", ac_display="ascending")
    assert "Type it again" in from_an_old_page.text
    set_rule(table, "bare_ac", "9", ac_display="classic")

    assert table.campaign.house_rules.bare_ac == 8
    assert table.last_line.endswith("AC without armour: 7 → 9.")


def test_a_new_level_table_holds_from_now_on_and_levels_never_drop(table):
    mira = hero(table, xp=150)
    table.gm.does(pauses.open_pause, PauseKind.CALM)
    set_rule(table, "level_table", ["50", "100"])
    table.owner.does(pauses.take_levels, mira.key)

    set_rule(table, "level_table", ["5000"])

    assert fresh(mira).level == 2
    assert "due" not in table.gm.region("party")


@pytest.mark.parametrize("language", ["en", "ru"])
@pytest.mark.parametrize("name", OPTIONS)
def test_every_value_of_every_option_reads_differently_in_the_guide(name, language):
    base = HouseRules()
    if name == "book_rp":
        base = base.with_option("book_spells", "researched")
    variants = {base, *(base.with_option(name, value) for _, value in values_of(name))}

    assert len({guide_text(rules, language) for rules in variants}) == len(variants) > 1


def test_the_guide_uses_the_tables_own_names_and_marks_what_it_has_changed(table):
    assert "house rule<" not in table.owner.region("guide")

    table.house_rules(naturals=True)

    assert table.owner.region("guide").count("house rule<") == 1
    renamed = replace(HouseRules(), stat_names=("", "", "Fate", "", ""), last_chance=True)
    assert "Fate decides luck" in guide_text(renamed)
    assert "a passed FATE check" in guide_text(renamed)


def rest(table, mira):
    table.gm.post("close_pause", table.gm.does(pauses.open_pause, PauseKind.REST).result)


def level_up(table, mira):
    table.gm.does(pauses.open_pause, PauseKind.CALM)
    table.owner.post("take_levels", mira.key)


def gift(what, **fields):
    return lambda table, mira: table.gm.post("give_to_party", what, sheets=mira.key, **fields)


def luck(table, mira):
    table.gm.does(succeed_for_a_test, mira.key, "wisdom")
    table.gm.post("grant_merits", merits=[merit.key for merit in Merit.objects.all()])


@pytest.mark.parametrize(
    ("name", "typed", "play", "line"),
    [
        ("rest_hp", "", rest, "Mira rests: +15 HP, +8 mana."),
        ("rest_hp", "2d6", rest, "Mira rests: +6 HP, +8 mana."),
        ("rest_mana", "1d4", rest, "Mira rests: +3 HP, +3 mana."),
        ("hp_per_level", "1d8+2", level_up, "Mira reaches level 1: +5 HP, +3 mana."),
        ("mana_per_level", "0", level_up, "Mira reaches level 1: +3 HP, +1 mana."),
        ("level_table", ["100", "200"], level_up, "Mira reaches level 2: +3 HP, +3 mana."),
        ("death_below", "-5", gift("damage", dice="9"), "Mira faints."),
        ("last_chance", "true", gift("damage", dice="9"), "Mira cheats death by luck."),
        ("coin_name", "crowns", gift("coins", amount=7), "Mira gains 7 crowns, and has 107."),
        ("merit_xp", "25", luck, "Mira: +25 XP (Wisdom)."),
        ("stat_names", ["", "", "Fate", "", ""], luck, "Mira: +10 XP (Fate)."),
    ],
)
def test_a_rule_set_on_the_page_changes_play(table, name, typed, play, line):
    mira = hero(table, hp=5, max_hp=20, mana=2, max_mana=10, xp=501)
    set_rule(table, name, typed)
    table.dice(3, 3, 3, 3)

    play(table, mira)

    assert line in table.owner.reads()


def test_with_real_dice_a_rest_stays_open_until_its_dice_are_typed(table):
    mira = hero(table, hp=5, max_hp=20)
    set_rule(table, "dice", "real")
    pause = table.gm.does(pauses.open_pause, PauseKind.REST).result

    assert table.gm.post("close_pause", pause).status_code == 428
    assert table.campaign.phase == Phase.PAUSE
    table.gm.post("close_pause", pause, face=4)

    assert fresh(mira).hp == 9


def test_where_the_server_rolls_all_dice_typed_faces_are_refused(table):
    mira = hero(table)
    set_rule(table, "dice", "server")
    before = table.owner.reads()

    answer = table.owner.post("sheet_check", mira.key, stat="strength", face=1)

    assert "the server rolls all the dice" in answer.text
    assert table.owner.reads() == before


def test_the_editors_of_weapons_and_attacks_call_strength_by_the_table_s_name(table):
    table.house_rules(stat_names=("Might", "", "", "", ""))

    assert "Might adds no damage" in table.gm.get("new_entry", "thing").text
    assert "Might adds no damage" in table.gm.get("editor_row", "attack", within="attacks").text


@pytest.mark.parametrize(("tie", "least"), [("misses", 16), ("hits", 15)])
def test_an_attack_on_a_classic_ac_names_the_total_that_hits(table, tie, least):
    table.house_rules(ac_display="classic", tie=tie)
    fighter(table)

    Arena(table, foe(ac=15)).attacks("Mira", "Wolf", dice=[2])

    assert f"a hit needs {least}" in table.gm.region("fight_log")
