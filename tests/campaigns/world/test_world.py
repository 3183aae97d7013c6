"""Pages of the world, talk, search and the journal's pages."""

import re

import pytest

from campaigns.core.markup import to_html
from campaigns.core.prose import fingerprint
from campaigns.journal.actions.talk import talk
from campaigns.journal.queries.pages import PAGE
from campaigns.world import actions as world
from campaigns.world.models import Page, PageKind
from characters.party.actions.giving import give_xp
from characters.party.actions.quests import complete_quest
from tests.campaigns.world.lore import page
from tests.characters.heroes import fresh, hero


def finds(seat, words, name):
    return name in seat.get("search", q=words).text.replace(f'value="{words}"', "")


def test_a_page_is_found_only_by_those_to_whom_it_is_revealed(table):
    key = page(table, "ЖАБА на ёлке", readers=[], secret="the miller did it")
    assert not finds(table.owner, "жаба", "ЖАБА")

    table.gm.does(world.reveal_page, key, [table.owner.member.key])
    assert [finds(seat, "жаба елке", "ЖАБА") for seat in (table.owner, table.other)] == [
        True,
        False,
    ]
    assert [finds(seat, "miller did", "ЖАБА") for seat in (table.gm, table.owner)] == [True, False]
    assert finds(table.owner, "zhaba", "ЖАБА")


def test_search_finds_characters_and_the_library_but_no_creature_for_a_player(table):
    hero(table)

    assert finds(table.other, "mir", "Mira")
    assert finds(table.other, "chain", "Chain mail")
    assert [finds(seat, "yaga", "Baba Yaga") for seat in (table.gm, table.other)] == [True, False]


def test_a_link_to_what_is_hidden_reads_as_plain_words_and_survives_a_renaming(table):
    tomb = page(table, "Tomb", readers=[])
    ford = page(table, text="Past the [[tomb|old stones]], a [[Wolf]] howls.")
    assert "Past the old stones, a Wolf howls." in table.owner.get("page", ford).text
    assert f"{table.url('line_up')}?creature=wolf" in table.gm.get("page", ford).text

    table.gm.does(world.reveal_page, tomb)
    table.gm.does(world.describe_page, tomb, name="Barrow")

    assert f'href="{table.url("page", tomb)}"' in table.owner.get("page", ford).text


@pytest.mark.parametrize(
    "text",
    ["<script>x</script>", "[a](javascript:x)", '<a hx-get="/">a</a>', "![a](http://a.example/a)"],
)
def test_markdown_lets_no_script_attribute_or_outside_picture_through(text):
    assert not re.search(r'<script|<img|<a hx|href="javascript', to_html(text))


def test_two_people_saving_one_page_see_the_clash_and_lose_nothing(table):
    key = page(table, text="A ford.")
    table.gm.post("rewrite_page", key, text="A deep ford.", seen=fingerprint("A ford."))

    second = table.gm.post("rewrite_page", key, text="A cold ford.", seen=fingerprint("A ford."))

    assert "A deep ford." in second.text
    assert Page.objects.get().text == "A deep ford."


def test_a_quest_pays_its_reward_once(table):
    mira, key = hero(table), page(table, "The bell", kind=PageKind.QUEST, reward=200)

    table.gm.does(complete_quest, key, [mira.key], 200)

    assert table.gm.post("complete_quest", key, sheets=mira.key, amount=200).status_code == 409
    assert table.owner.reads()[-2:] == [
        "The quest “The bell” is done.",
        "Mira: +200 XP (The bell).",
    ]
    assert fresh(mira).xp == 200


def test_a_free_roll_reads_russian_dice(table):
    table.owner.does(talk, "/r 2к6+1 door", dice=[3, 4])

    assert table.other.reads()[-1] == "Oleg rolls 2d6+1 (door): 8."


def test_a_repeated_roll_is_so_many_rolls_and_a_note_swallows_no_term(table):
    table.owner.does(talk, "/r 2x1d8 sword +3", dice=[2, 7])

    assert table.other.reads()[-2:] == [
        "Oleg rolls 1d8+3 (sword): 5.",
        "Oleg rolls 1d8+3 (sword): 10.",
    ]


def test_whispers_and_secret_rolls_reach_only_their_readers(table):
    table.owner.does(talk, "/w I pocket the ring")
    table.gm.does(talk, "/w Oleg, it is cursed")
    table.gm.does(talk, "/sr d20 the curse", dice=[13])

    def knows(seat):
        read = "".join(seat.reads()) + seat.get("export_chronicle").text
        return [words in read for words in ("pocket", "is cursed", "the curse")]

    assert knows(table.gm) == [True, True, True]
    assert knows(table.owner) == [True, True, False]
    assert knows(table.other) == [False, False, False]
    assert not finds(table.other, "pocket", "the ring")


def test_the_journal_pages_back_to_its_start_and_filters(table):
    mira, bran = hero(table), hero(table, "Bran")
    table.gm.does(give_xp, [mira.key], 5, reason="the riddle")
    table.gm.does(give_xp, [bran.key], 7)
    for number in range(PAGE):
        table.owner.post("talk", text=f"line {number}", to="")

    first = table.owner.get("journal").text
    older = table.owner.get("journal", upto=re.search(r"upto=(\d+)", first)[1]).text
    about_mira = table.owner.get("journal", about=mira.key, topic="xp").text

    assert ("line 0" in first, "begins" in first, "begins" in older) == (True, False, True)
    assert ("the riddle" in about_mira, "+7 XP" in about_mira) == (True, False)
    assert "the riddle" in table.owner.get("journal", q="RIDDLE").text


def test_the_recap_tells_the_evenings_news_and_the_chronicle_keeps_text_as_text(table):
    page(table, "The bell", kind=PageKind.QUEST)
    table.gm.does(give_xp, [hero(table).key], 30)
    table.owner.does(talk, "# *loud* <b>")

    assert "A new quest: “The bell”." in table.owner.get("recap").text
    assert "+30 XP" in table.owner.get("recap").text
    assert r"\# \*loud\* \<b\>" in table.owner.get("export_chronicle").text


def test_dice_are_written_as_each_readers_language_writes_them(table):
    table.owner.does(talk, "/r 4d6dl1+d%")

    assert "4d6dl1+1d100" in table.other.reads("en")[-1]
    assert "4к6dl1+1к100" in table.other.reads("ru")[-1]
