"""The library, its editors, the bestiary, and files going in and out."""

import re

from tests.campaigns.library.editions import offered, outdate
from tests.characters.heroes import hero
from tests.routes.cases import GM, MEMBERS, Visit, case

TRAIT = {"name": "Brave", "description": "Goes first."}
PASTED = {"text": "name,hp,ac\nYeti,9,12\n", "worth_percent": 100, "duplicates": "skip"}
ENTRY = ["library_entry:trait.magpie", "shelf:trait"]

for route in ("bestiary", "encounters", "forecast", "exchange", "export_xlsx"):
    case(route, GM)(lambda table: Visit())
case("library", MEMBERS)(lambda table: Visit())
case("shelf", MEMBERS)(lambda table: Visit("thing"))
case("shelf", GM)(lambda table: Visit("creature"))
case("library_entry", MEMBERS)(lambda table: Visit("race", "dwarf"))
case("library_entry", GM)(lambda table: Visit("creature", "wolf"))
case("library_entry", GM)(lambda table: Visit("encounter", "winter-road"))
case("new_entry", GM)(lambda table: Visit("creature", query={"copy": "dragon"}))
case("edit_entry", GM)(lambda table: Visit("encounter", "winter-road"))
case("create_entry", GM)(lambda table: Visit("trait", data=TRAIT, regions=ENTRY))
case("editor_row", MEMBERS)(lambda table: Visit("stat", query={"within": "mechanics"}))
case("preview_entry", MEMBERS)(lambda table: Visit("trait", data=TRAIT))
case("preview_mechanics", MEMBERS)(lambda table: Visit(data={}, query={"within": "mechanics"}))
case("fair_worth", GM)(lambda table: Visit("rat"))
case("export_csv", GM)(lambda table: Visit("spell"))
case("preview_import", GM)(lambda table: Visit(data=PASTED))
case("run_forecast", GM)(lambda table: Visit(data={"sheets": hero(table).key, "count-rat": 1}))
for route, data in (
    ("save_entry", TRAIT | {"seen": "1"}),
    ("hide_entry", {"on": "1"}),
    ("archive_entry", {"on": "1"}),
):
    case(route, GM)(lambda table, data=data: Visit("trait", "magpie", data=data, regions=ENTRY))


@case("import_library", GM)
def _(table):
    preview = table.gm.post("preview_import", **PASTED).text
    return Visit(data=PASTED | {"previewed": re.search(r'"previewed" value="(\w+)"', preview)[1]})


@case("starter_updates", GM)
def _(table):
    outdate(table, "trait", "magpie", description="Old words.")
    return Visit()


@case("take_starter_updates", GM)
def _(table):
    outdate(table, "trait", "magpie", description="Old words.")
    return Visit(data={"take": offered(table)["magpie"].token})


case("list_window", MEMBERS)(lambda table: Visit("shelf", query={"key": "trait~2~", "q": "hide"}))
case("find_entries", MEMBERS)(lambda table: Visit("spell", query={"q": "spark"}))
case("find_creatures", GM)(lambda table: Visit(data={"q": "wolf", "count-rat": 2}))
