"""People's Markdown reads as it was typed, stays small, and shows no more in a copy."""

import re

import pytest

from campaigns.core.markup import to_html, to_plain
from campaigns.rules.names import MAX_TEXT
from magic.kinds import BOOK, SPELL
from magic.rules.specs import BookSpec, SpellSpec
from tests.campaigns.world.lore import page
from tests.exchange.archives.test_archives import files_in
from tests.leaks import text_of
from tests.magic.casters import in_library

UNSHOWN = (
    """\
[[Aldric the Traitor|a kind old man]] lives at the [[Mill]], with **2d6*10** gold.

[//]: # (Aldric did it)

| who | where |
|---|---|
| [[Aldric the Traitor|the host]] | inn | Aldric hides here |
| [[Aldric the Traitor\\|the guest]] | road |

[[Aldric the Traitor|a man [grey] and
bent]], [[Aldric the Traitor|"""
    + "very " * 60
    + """old]]

```Aldric
a song
```
"""
)


def test_a_player_gets_only_the_words_of_the_screen_by_any_way_out(table):
    page(table, "Aldric the Traitor", readers=[])
    mill, ford = page(table, "Mill"), page(table, text=UNSHOWN)

    copy = table.owner.get("export_campaign")
    ways_out = [
        copy,
        *(table.owner.get("page", key) for key in (ford, mill)),
        table.owner.get("world"),
        table.owner.get("search", q="kind old"),
    ]

    assert [way.request["PATH_INFO"] for way in ways_out if "Aldric" in text_of(way)] == []
    assert "Ravenford" not in table.owner.get("search", q="traitor").text
    saved = files_in(copy.content)[f"world/ravenford-{ford}.md"].decode()
    assert f"a kind old man lives at the [Mill](mill-{mill}.md), with **2d6\\*10** gold." in saved
    assert "| the host | inn |" in saved


def test_a_page_is_not_mentioned_by_a_link_that_nobody_is_shown(table):
    mill = page(table, "Mill")
    page(table, "Ambush", text="Quiet.\n\n[//]: # (at the [[Mill]])")
    page(table, "Road", text="| to |\n|---|\n| [[mill|the wheel]] |")

    mentions = table.owner.get("page", mill).text.partition("Mentioned in")[2]

    assert ("Road" in mentions, "Ambush" in mentions) == (True, False)


def test_a_players_copy_of_the_library_names_no_hidden_entry(table):
    in_library(table, SPELL, SpellSpec("Doom"), key="secret-doom", hidden=True)
    in_library(table, BOOK, BookSpec("Tome", spells=("pocket-star", "secret-doom")))

    library = files_in(table.owner.get("export_campaign").content)["library.jsonl"].decode()

    assert ("secret-doom" in library, '"spells": ["pocket-star"]' in library) == (False, True)


@pytest.mark.parametrize(
    "text",
    [
        "2d6*10 gold and 1d4*100",
        "2к6*10 монет и 1к4*100",
        "(1d4+1)*10 or 2*(1d6+1) or 3*d6",
        "level*10, STR*2 and 5*level",
    ],
)
def test_a_star_that_multiplies_stays_as_typed(text):
    assert to_plain(text) == text


def test_stars_still_stress_words_and_dice():
    stressed = re.findall("<em>(.*?)</em>", to_html("*2d6*10* and *d4*, un*believ*able"))

    assert stressed == ["2d6*10", "d4", "believ"]


def test_a_link_with_other_words_keeps_to_its_cell_and_code_keeps_its_bar():
    html = to_html(
        "| a | b |\n|---|---|\n| [[Mill|the mill]] | 3 |\n\n    [[x|y]]", lambda name: "/m"
    )

    assert [to_plain(re.sub("<.*?>", "", cell)) for cell in re.findall("<td>(.*)</td>", html)] == [
        "the mill",
        "3",
    ]
    assert "<code>[[x|y]]" in html


@pytest.mark.parametrize(
    "text",
    [
        f"[a]: http://a.example/{'a' * 9900}\n\n" + "[a] " * 2500,
        "[a]: http://a.example/ '" + '"' * 9900 + "'\n\n" + "[a] " * 2500,
        ("|a" * 250 + "\n" + "|-" * 250 + "\n" + "b\n" * 250 + "\n") * 13,
    ],
    ids=["address", "title", "empty cells"],
)
def test_a_page_of_repeats_stays_small(text):
    assert len(text) <= MAX_TEXT
    assert len(to_html(text)) < 250_000


def test_a_link_defined_once_may_be_used_often():
    assert to_html("[a]: http://a.example/map\n\n" + "[a] " * 200).count("<a ") == 200
