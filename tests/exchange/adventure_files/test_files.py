"""An adventure comes in from Markdown, and travels between campaigns as one file."""

import json
import re
from io import BytesIO
from zipfile import ZipFile

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from adventures.bundles.gathering import bundle_of_adventure
from campaigns.library.actions.shelves import create_entry
from campaigns.library.models import LibraryEntry
from campaigns.library.shelves import SHELVES
from campaigns.world.actions import describe_page
from campaigns.world.models import Illustration, Page, PageKind
from characters.kinds import THING
from characters.rules.powers.results import RollOnTable
from characters.rules.specs import ThingSpec
from exchange.adventure_files.markdown import read_markdown
from exchange.archives.container import zipped
from tests.adventures.running import WANDERERS, played, table_page
from tests.campaigns.world.lore import adventure, picture, scene
from tests.cast import Table

MODULE = f"""---
tags: dungeon
---
# The sunken keep

For four characters.

## 1. Gate

> The gate hangs open.
>
> Water drips.

3 Bog ghouls (AC 6; HD 2; hp 9; #AT 1; D 1-4) lurk here. If they win:

> You wake in a larder.

### Guardroom

> [!secret] For the GM
> The key is in the stove.

```
# not a heading
```

## Wanderers
{WANDERERS}
"""


@pytest.fixture
def abroad(db):
    return Table("ru", "Elsewhere", ("Zina", "Igor", "Kira"))


def upload(content, name="keep.zip"):
    return SimpleUploadedFile(name, content)


def bring(table, content, name="keep.zip", **choices):
    preview = table.gm.post("preview_adventure", file=upload(content, name), **choices).text
    mark = re.search(r'"previewed" value="(\w+)', preview)
    typed = {"file": upload(content, name), "previewed": mark[1] if mark else "", **choices}
    assert table.gm.post("import_adventure", **typed).status_code in (
        (200,) if mark else (409, 422)
    )
    return preview


def test_headings_become_scenes_and_only_the_first_quotation_is_read_aloud():
    top = read_markdown(MODULE.encode(), "file").bundle.adventure

    assert [(page.name, page.kind, depth) for page, depth in top.outline()] == [
        ("The sunken keep", "adventure", 0),
        ("1. Gate", "scene", 1),
        ("Guardroom", "scene", 2),
        ("Wanderers", "table", 1),
    ]
    gate, guardroom = top.pages[0], top.pages[0].pages[0]
    assert gate.text == "The gate hangs open.\n\nWater drips."
    assert "> You wake in a larder." in gate.secret
    assert (guardroom.text, "stove" in guardroom.secret) == ("", True)
    assert "For four characters." in top.secret


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1251"])
def test_russian_markdown_is_read_however_it_was_saved(encoding):
    text = "Подвал\r\n------\r\n> Здесь темно и пахнет сыростью.\r\n\r\nВ углу сидят крысы."

    top = read_markdown(text.encode(encoding), "Мельница").bundle.adventure

    (cellar,) = top.pages
    assert (top.name, cellar.name) == ("Мельница", "Подвал")
    assert (cellar.text, cellar.secret) == ("Здесь темно и пахнет сыростью.", "В углу сидят крысы.")


def test_a_stat_line_is_offered_and_its_name_then_plays(table):
    preview = table.gm.post("preview_adventure", text=MODULE).text
    assert "Leave it out of the bestiary" in preview
    assert not Page.objects.exists()

    bring(table, MODULE.encode(), "keep.md", classic_ac="on")

    gate = Page.objects.get(name="1. Gate")
    ghoul = LibraryEntry.objects.get(name="Bog ghoul")
    assert f"creature={ghoul.key}&count=3" in played(table, gate.secret)["3 Bog ghouls"]["hx-get"]


def test_a_creature_can_be_left_out(table):
    bring(table, MODULE.encode(), "keep.md", left_out="Bog ghoul")

    assert "3 Bog ghouls (AC 6" in Page.objects.get(name="1. Gate").secret
    assert not LibraryEntry.objects.filter(name="Bog ghoul").exists()


def test_the_starter_adventure_travels_whole(table, abroad):
    table.gm.post("take_starter_adventure")
    top = Page.objects.get(kind=PageKind.ADVENTURE)
    picture(table, Page.objects.get(name="The nest").key, secret="on")
    table.gm.does(describe_page, Page.objects.get(name="The mill").key, name="The old mill")

    bring(abroad, table.gm.get("export_adventure", top.key).content)

    arrived = list(abroad.gm.viewer.all(Page))
    assert len(arrived) == 14
    for page in arrived:
        assert not played(abroad, page.secret, within=page.key).flaws, page.name
    assert abroad.gm.viewer.all(Illustration).get().secret
    names = set(abroad.gm.viewer.all(LibraryEntry).values_list("name", flat=True))
    assert {"Starved wyvern", "Chime", "True pitch", "The loose scree"} <= names
    assert "Wolf" not in names
    assert not abroad.owner.viewer.all(LibraryEntry).filter(name="The humming stone").exists()


def test_an_adventure_takes_the_tables_that_it_uses_and_no_other_page(table):
    table_page(table)
    table_page(table, "Unused")
    top = adventure(table)
    scene(table, top, secret="[[reminder: every 1 h, Wanderers]]")

    bundle = bundle_of_adventure(table.gm.viewer, top)

    assert [one.name for one in bundle.tables] == ["Wanderers"]
    assert "giant-rat" in [one.key for one in bundle.entries]


def test_a_shared_invention_brings_its_table_even_where_the_name_is_taken(table, abroad):
    table_page(table)
    table_page(abroad, text="Another")
    flask = ThingSpec("Wild flask", mechanics=(RollOnTable("Wanderers"),), consumable=True)
    key = table.gm.does(create_entry, SHELVES["thing"], flask).result

    bring(abroad, table.gm.post("share_entries", entries=f"thing/{key}").content)

    arrived = THING.read(abroad.owner.viewer.all(LibraryEntry).get(name="Wild flask")).spec
    assert arrived.mechanics == (RollOnTable("Wanderers 2"),)
    assert "[[Гигантская крыса|Giant rat]]" in Page.objects.get(name="Wanderers 2").secret


def edited(content, change):
    with ZipFile(BytesIO(content)) as old:
        files = {name: old.read(name) for name in old.namelist()}
    manifest = json.loads(files["manifest.json"])
    change(manifest, files)
    files["manifest.json"] = json.dumps(manifest).encode()
    return zipped((name, [part]) for name, part in files.items())


def nested(depth):
    return {"name": "Deep", "pages": [nested(depth - 1)] if depth else []}


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda m, f: m.update(version=99), "newer version"),
        (lambda m, f: m.update(format="hearthside-campaign"), "a whole campaign"),
        (lambda m, f: m["entries"][0].update(kind="starship"), "newer version"),
        (lambda m, f: m["entries"][0]["spec"]["value"].update(hp="many"), "creature/wolf"),
        (lambda m, f: f.pop("pictures/1.webp"), "pictures/1.webp"),
        (lambda m, f: f.update({"pictures/1.webp": b"junk"}), "pictures/1.webp"),
        (lambda m, f: m.update(adventure=nested(8)), "nest up to 6"),
        (lambda m, f: f.update(padding=b" " * 21 * 2**20), "20 MB of text"),
    ],
)
def test_a_bad_file_names_its_cause_and_stores_nothing(table, abroad, change, cause):
    top = adventure(table)
    picture(table, scene(table, top, secret="[[Wolf]]"))
    content, number = table.gm.get("export_adventure", top).content, abroad.campaign.number

    assert cause in bring(abroad, edited(content, change))
    assert abroad.campaign.number == number


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"Only prose.", "has no headings"),
        (b"## Long\n" + b"word " * 5000, "“Long” passes 20000"),
        (b"## Room\n" * 1500, "up to 1000 pages"),
        (b"#" * (3 * 2**20), "up to 2 MB"),
        (b"%PDF-1.4\n\x00\x01\x02", "not Markdown"),
        (b"PK\x03\x04cut", "cut short"),
        (b'{"format": "hearthside-character", "version": 1}', "one character"),
    ],
    ids=lambda one: one if isinstance(one, str) else "",
)
def test_bad_markdown_names_its_cause(table, content, cause):
    assert cause in bring(table, content, "keep.md")
    assert not Page.objects.exists()


def test_what_was_not_previewed_is_not_imported(table):
    assert table.gm.post("import_adventure", text=MODULE, previewed="old").status_code == 409


def test_the_starter_adventures_entries_are_the_same_in_another_language(table, abroad):
    for one in (table, abroad):
        one.gm.post("take_starter_adventure")
    entries, top = LibraryEntry.objects.count(), table.gm.viewer.all(Page).get(kind="adventure")

    bring(abroad, table.gm.get("export_adventure", top.key).content)

    assert LibraryEntry.objects.count() == entries
    assert abroad.gm.viewer.all(Page).filter(secret__contains="[[Осыпь|The loose scree]]").exists()


def test_a_link_to_a_heading_becomes_an_exit():
    text = "## Gate\nTo [the hall](#2-hall), [[#2. Hall]] or [nowhere](#pit).\n## 2. Hall\nCold."

    gate = read_markdown(text.encode(), "Keep").bundle.adventure.pages[0]

    assert gate.secret == "To [[2. Hall|the hall]], [[2. Hall]] or nowhere."
