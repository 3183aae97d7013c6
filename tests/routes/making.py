"""Making a character."""

from characters.creation.actions import sign_off, steps
from characters.creation.queries.steps import STEPS
from characters.rules.stats import Stat
from tests.characters.creation.drafts import begun, complete, rolled, row
from tests.routes.cases import GM, MEMBERS, OWNER, Visit, case


def step(key, **data):
    regions = [f"making_summary:{key}", f"making_tools:{key}"]
    regions += [f"making_step:{name}:{key}" for name in STEPS]
    return Visit(key, data=data, regions=regions)


case("new_character", MEMBERS)(lambda table: Visit())
case("start_character", MEMBERS)(lambda table: Visit(data={"name": "Mira"}))
case("making", GM | OWNER)(lambda table: Visit(begun(table.owner)))
for name in STEPS:
    case("making_step", GM | OWNER)(lambda table, name=name: Visit(complete(table.owner), name))
case("roll_stats", GM | OWNER)(lambda table: step(begun(table.owner)))
case("allow_reroll", GM)(lambda table: step(rolled(table.owner)))
case("choose_race", GM | OWNER)(lambda table: step(rolled(table.owner), pick="elf"))
case("choose_traits", GM | OWNER)(lambda table: step(rolled(table.owner), pick="magpie"))
case("choose_profession", GM | OWNER)(lambda table: step(rolled(table.owner), pick="mage"))
case("choose_specialty", GM | OWNER)(lambda table: step(complete(table.owner), specialty="Axe"))
case("pack_things", GM | OWNER)(lambda table: step(rolled(table.owner), pick="sword"))
case("set_start", GM)(lambda table: step(begun(table.owner), xp=600, coins=300))
case("finish_character", GM | OWNER)(lambda table: step(complete(table.owner), name="Mirka"))
case("discard_character", GM | OWNER)(lambda table: step(begun(table.owner)))


@case("move_points", GM | OWNER)
def _(table):
    scores = dict(zip(Stat, (14, 10, 12, 12, 12), strict=True))
    return step(rolled(table.owner), **scores)


@case("unpack_thing", GM | OWNER)
def _(table):
    key = rolled(table.owner)
    table.owner.does(steps.pack_things, key, ("sword",))
    return step(key, pick=row(key).things[0].key)


@case("take_character_back", OWNER)
def _(table):
    key = complete(table.owner)
    table.owner.does(sign_off.finish_character, key)
    return step(key)
