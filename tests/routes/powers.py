"""Powers in play, and what their editor fetches."""

from characters.rules.stats import Stat
from characters.sheets.actions.deeds import check_stat
from tests.characters.heroes import hero, thing_key
from tests.characters.powers import gifts
from tests.routes.cases import GM, MEMBERS, OWNER, Visit, case
from tests.routes.sheets import visit

ROW = {"within": "mechanics", "token": "a"}
POWER = {
    "mechanics-a-when": "hit",
    "mechanics-a-whom": "me",
    "mechanics-a-then": "heal.b",
    "mechanics-a-then-b-dice": "1d4",
}


def mira(table):
    traits = gifts.traits(Luck=gifts.LUCK, Thorns=gifts.THORNS, Backstab=gifts.BACKSTAB)
    return hero(table, traits=traits, things=[gifts.wand()], worn=[gifts.cursed_blade()])


case("recipes", MEMBERS)(lambda table: Visit(query={"within": "mechanics", "home": "held"}))
case("preview_power", MEMBERS)(lambda table: Visit(data=POWER, query=ROW))
case("try_power", MEMBERS)(lambda table: Visit(data=POWER, query=ROW))


@case("choose_power", MEMBERS)
def _(table):
    row = mira(table)
    return visit(row, gifts.power_key(row, "Wand"))


@case("use_power", OWNER)
def _(table):
    row = mira(table)
    return visit(row, data={"using": gifts.power_key(row, "Wand"), "targets": [row.key]})


@case("switch_power", OWNER)
def _(table):
    row = mira(table)
    return visit(row, data={"power": gifts.power_key(row, "Thorns")})


@case("roll_again", OWNER)
def _(table):
    failed = table.owner.does(check_stat, mira(table).key, Stat.STR, dice=[17])
    return Visit(data={"number": failed.number, "nth": 1})


@case("set_circumstance", GM)
def _(table):
    mira(table)
    return Visit(data={"name": "unseen", "holds": "on"})


@case("reveal_powers", GM)
def _(table):
    row = mira(table)
    return visit(row, thing_key(row, "Blade"), data={})
