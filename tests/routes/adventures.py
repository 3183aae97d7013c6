"""Adventures: their scenes, plays, tables, reminders, traps and files."""

import re

from adventures.reminders.actions import set_reminder
from adventures.rules.reminders import Schedule
from adventures.rules.tables import tables_in
from adventures.scenes.actions import go_to_scene
from adventures.tables.finding import mark_of
from adventures.tables.models import Result
from characters.pauses.actions.clock import move_clock
from tests.adventures.running import WANDERERS, result, table_page
from tests.campaigns.world.lore import adventure, scene
from tests.characters.heroes import hero
from tests.characters.trade.shops import shop
from tests.routes.cases import GM, Visit, case

MARKDOWN = {"text": "## Gate\n> It is shut.\n\n## Yard\nNobody."}

for route in ("adventures", "adventure_import", "share_page", "insert_menu", "reminder_dialog"):
    case(route, GM)(lambda table: Visit())
for route in ("outline", "arrange_adventure", "export_adventure"):
    case(route, GM)(lambda table: Visit(adventure(table)))
for route in ("look_ahead", "passages"):
    case(route, GM)(lambda table: Visit(scene(table, adventure(table), secret="A *pit*.")))
for route in ("go_to_scene", "mark_visited"):
    case(route, GM)(lambda table: Visit(scene(table, adventure(table)), data={"visited": "on"}))
case("take_starter_adventure", GM)(lambda table: Visit(data={}))
case("hand_out", GM)(lambda table: Visit("thing", query={"entry": "torch", "count": "1d4"}))
case("meet_merchant", GM)(lambda table: Visit(shop(table).key))
case("write_play", GM)(lambda table: Visit(data={"play": "check", "trial": "DEX", "bonus": 2}))
case("put_away_result", GM)(lambda table: Visit(result(table).key, data={}))
case("trap_dialog", GM)(lambda table: Visit("covered-pit"))
case("spring_trap", GM)(lambda table: Visit("covered-pit", data={"sheets": hero(table).key}))
case("line_up", GM)(lambda table: Visit(query={"creature": "wolf", "count": "2d4"}))
case("save_encounter", GM)(
    lambda table: Visit(
        data={"encounter_name": "A pack", "count-wolf": 3}, regions=["shelf:encounter"]
    )
)
case("preview_adventure", GM)(lambda table: Visit(data=dict(MARKDOWN)))
case("share_entries", GM)(lambda table: Visit(data={"entries": "spell/spark"}))
case("roll_table", GM)(
    lambda table: Visit(table_page(table), mark_of(tables_in(WANDERERS)[0]), data={})
)


@case("move_page", GM)
def _(table):
    barrow = adventure(table)
    scene(table, barrow, "Hall")
    return Visit(data={"page": scene(table, barrow), "move": "up"})


@case("leave_scene", GM)
def _(table):
    key = scene(table, adventure(table))
    table.gm.does(go_to_scene, key)
    return Visit(key, data={})


@case("set_reminder", GM)
def _(table):
    chance = {"repeats": "on", "times": 1, "out_of": 6, "table": table_page(table)}
    return Visit(data={"count": 20, "span": "minutes", **chance})


@case("cancel_reminder", GM)
def _(table):
    return Visit(table.gm.does(set_reminder, "Tide", Schedule(5)).result, data={})


@case("resume_clock", GM)
def _(table):
    table.gm.does(set_reminder, "Tide", Schedule(5))
    table.gm.does(move_clock, 60)
    return Visit(Result.objects.latest("pk").key, data={})


@case("import_adventure", GM)
def _(table):
    preview = table.gm.post("preview_adventure", **MARKDOWN).text
    return Visit(data=MARKDOWN | {"previewed": re.search(r'"previewed" value="(\w+)', preview)[1]})
