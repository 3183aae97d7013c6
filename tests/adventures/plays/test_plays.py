"""What a GM's text plays, and the menu that writes it."""

import re
from html import unescape

import pytest
from django.utils import translation

from adventures.plays.forms import PLAYS
from adventures.rules.amounts import Counted, split_amounts
from adventures.rules.keywords import read_reminder
from adventures.rules.mentions import names_in, renamed
from adventures.rules.reminders import Schedule
from adventures.rules.tables import tables_in
from campaigns.core.markup import to_plain
from campaigns.world.queries import playable_html
from characters.rules.mechanics import Chance
from tests.adventures.running import played, table_page, tap
from tests.campaigns.world.lore import adventure, page, scene
from tests.cast import Table
from tests.characters.heroes import hero
from tests.characters.trade.shops import shop


def value_of(answer, name):
    return re.search(rf'name="{name}"[^>]* value="([^"]*)"', answer.text)[1]


def ticked(answer, name):
    return re.findall(rf'name="{name}"\s+value="([^"]*)"\s+checked', answer.text)


@pytest.mark.parametrize(
    ("prose", "found"),
    [
        ("Deals 2d6+1, or d4.", ["2d6+1", "d4"]),
        ("3d6×10 coins and 50 XP", ["3d6×10 coins", "50 XP"]),
        ("1,500 gp", ["1,500 gp"]),
        ("2к6 урона, 3к6×10 монет, 50 ИО", ["2к6", "3к6×10 монет", "50 ИО"]),
        ("Room D4, 30 feet, add6, 5 coinsmiths", []),
    ],
)
def test_dice_coins_and_xp_are_found_in_prose(prose, found):
    parts = split_amounts(prose)

    assert [one.words for one in parts if isinstance(one, Counted)] == found
    assert "".join(getattr(one, "words", one) for one in parts) == prose


def test_dice_in_the_notes_are_rolled_in_secret_and_the_rest_openly(table):
    table.dice(3, 4, 5)

    tap(table.gm, played(table, "It deals 2d6+1.")["2d6+1"])
    tap(table.gm, played(table, "Wait 1d6 days.", secret=False)["1d6"])

    assert "8" in table.gm.reads()[-2]
    assert [line for line in table.owner.reads() if "d6" in line] == table.gm.reads()[-1:]


def test_a_number_of_creatures_is_rolled_into_a_line_up_with_its_forecast(table):
    hero(table)

    dialog = tap(table.gm, played(table, "Here are **2d4** [[giant rat|rats]].")["2d4 rats"])

    assert 2 <= int(value_of(dialog, "count-giant-rat")) <= 8
    assert table.url("run_forecast") in dialog.text


def test_coins_are_rolled_and_offered_to_be_shared_by_all(table):
    mira = hero(table)

    dialog = tap(table.gm, played(table, "3d6×10 coins")["coins"])

    assert int(value_of(dialog, "amount")) in range(30, 181, 10)
    assert (ticked(dialog, "sheets"), ticked(dialog, "shared")) == ([mira.key], ["true"])


def test_things_open_with_their_number(table):
    hero(table)

    dialog = tap(table.gm, played(table, "3 [[Healing potion]]")["3 Healing potion"])

    assert (value_of(dialog, "thing"), value_of(dialog, "quantity")) == ("healing-potion", "3")


def test_a_check_a_gate_and_a_dilemma_open_filled_in(table):
    hero(table)
    text = """[[check: DEX -2 secret|leap]] [[gate: INT 13|the lock]]
    [[dilemma: Drunk / "Refuse"|a toast]]"""

    check, gate, dilemma = (tap(table.gm, one) for one in played(table, text).found)

    assert (ticked(check, "what"), value_of(check, "bonus")) == (["dexterity"], "-2")
    assert re.search(r'name="secret"[^>]*checked', check.text)
    assert (ticked(gate, "stat"), ticked(gate, "joint")) == (["intelligence"], ["false"])
    assert (value_of(gate, "title"), value_of(gate, "above")) == ("The lock", "13")
    assert all(f'value="{words}"' in dilemma.text for words in ("Drunk", "Bravado", "Refuse"))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("[[Snark]]", "Nothing is called “Snark”"),
        ("[[gate: charm 3]]", "No stat is called “charm”"),
        ("[[check: DEX +500]]", "at most 99"),
        ("[[dilemma: Drunk / Sober]]", "No condition is called “Sober”"),
        ("[[reminder: soon]]", "Say when"),
        ("[[reminder: in 2 h, 7 in 6]]", "A chance is N in M"),
        ("[[reminder: in 2 h, Nowhere]]", "No table is called “Nowhere”"),
        ("9999d6", "dice"),
    ],
)
def test_what_cannot_be_played_says_why(table, text, cause):
    (flaw,) = played(table, text).flaws

    assert cause in flaw["words"]


def test_a_player_reads_only_the_words(table):
    text = "[[check: DEX -2|Leap]] over 2d4 [[Wolf|beasts]].[[reminder: in 2 h, Doom]]"

    html = playable_html(table.owner.viewer, text, None, secret=False)

    assert html.strip() == "<p>Leap over 2d4 beasts.</p>"
    assert to_plain(text) == "Leap over 2d4 beasts."


def test_what_was_typed_stays_text_within_a_button(table):
    text = """[[check: DEX|<img src=x onerror=a()>]] [[reminder: in 1 h|'" onclick="a()]] `1d6`"""

    html = playable_html(table.gm.viewer, text, None, secret=True)

    assert "<img" not in html
    assert "<code>1d6</code>" in html
    assert not any("onclick" in one for one in played(table, text).found)


def test_a_scene_of_the_same_adventure_comes_before_a_page_of_the_world(table):
    outside, top = page(table, "Hall"), adventure(table)
    inside = scene(table, top, "Hall")

    assert inside in played(table, "[[Hall]]", within=top)["Hall"]["hx-get"]
    assert outside in played(table, "[[Hall]]")["Hall"]["href"]


@pytest.mark.parametrize(
    ("terms", "schedule", "name"),
    [
        ("in 2 h", Schedule(120), ""),
        ("every hour, Rats, bats", Schedule(60, True), "Rats, bats"),
        ("every 20 min, 1 in 6, Level 2", Schedule(20, True, Chance(1, 6)), "Level 2"),
        ("каждые 2 дня, 15%", Schedule(2880, True, Chance(15, 100)), ""),
    ],
)
def test_a_reminder_is_read(terms, schedule, name):
    assert read_reminder(terms) == (schedule, name)


def test_names_are_found_and_changed_within_keywords_too():
    text = '[[Wolf]] [[dilemma: Drunk / "Wolf"]] [[reminder: in 1 h, Road]] [[check: Riding +1]]'

    assert names_in(text) == ["Wolf", "Drunk", "Road", "Riding"]
    assert renamed(text, {"wolf": "Wolf 2", "drunk": "Tipsy", "road": "Road 2"}) == (
        '[[Wolf 2|Wolf]] [[dilemma: Tipsy / "Wolf"]] [[reminder: in 1 h, Road 2]] '
        "[[check: Riding +1]]"
    )


@pytest.mark.parametrize("language", ["en", "ru"])
def test_all_that_the_menu_writes_can_be_played(db, language):
    table = Table(language)
    table.gm.client.cookies["django_language"] = language
    hero(table)
    table_page(table)
    menu = table.gm.get("insert_menu").text
    assert ("Вставить" in menu) == (language == "ru")
    shop(table)
    menu = table.gm.get("insert_menu").text
    offers = re.findall(r'<select name="(\w+)".*?<option value="([^"]+)"', menu, re.DOTALL)
    typed = {name: unescape(first) for name, first in offers}
    typed |= {"count": "2d4", "trial": typed["stat"], "bonus": -2, "secret": "on", "label": "Now"}
    typed |= {"above": 20, "together": "on", "first": typed["condition"], "second": "Wait"}
    typed |= {"minutes": 20, "repeats": "on", "out_of": 6}

    for play in PLAYS:
        answer = table.gm.post("write_play", **typed | {"play": play})
        written = unescape(re.fullmatch(r'<data value="(.*)"></data>', answer.text, re.DOTALL)[1])
        if play == "table":
            (made,) = tables_in(written)
            assert (len(made.rows), made.gaps, made.overlaps) == (7, (), ())
            continue
        with translation.override(language):
            buttons = played(table, written, language=language)
        assert not buttons.flaws, written
        (button,) = buttons.found
        assert tap(table.gm, button).status_code == 200, written
