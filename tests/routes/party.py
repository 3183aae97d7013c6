"""The party page, pauses, levels, merits, house rules and the guide."""

from characters.party.actions import giving
from characters.pauses.actions import pauses
from characters.pauses.models import PauseKind
from tests.characters.heroes import hero
from tests.characters.party.merits import suggest_merit
from tests.routes.cases import GM, MEMBERS, OWNER, Visit, case

BOARD = ["party", "clock", "pause", "merits", "xp_chart", "waiting"]


def resting(table):
    return table.gm.does(pauses.open_pause, PauseKind.REST).result


@case("party", MEMBERS)
@case("xp_chart", MEMBERS)
def _(table):
    mira, _bran = hero(table), hero(table, "Bran", table.other, hp=0, max_hp=8)
    table.gm.does(giving.give_xp, [mira.key], 600)
    table.gm.does(giving.give_condition, [mira.key], "bee-stings")
    suggest_merit(table, mira)
    resting(table)
    return Visit()


@case("gift_dialog", GM)
def _(table):
    return Visit("condition", query={"sheets": hero(table).key})


@case("give_to_party", GM)
def _(table):
    return Visit("xp", data={"sheets": hero(table).key, "amount": 600}, regions=BOARD)


@case("clock_dialog", GM)
def _(table):
    return Visit()


@case("move_clock", GM)
def _(table):
    return Visit(data={"count": 2, "span": "hours"}, regions=BOARD)


@case("open_pause", GM)
def _(table):
    hero(table)
    return Visit(data={"kind": "rest"}, regions=BOARD)


@case("close_pause", GM)
def _(table):
    hero(table, hp=3, max_hp=10)
    return Visit(resting(table), data={}, regions=BOARD)


@case("choose_rest", OWNER)
def _(table):
    resting(table)
    return Visit(hero(table).key, data={}, regions=BOARD)


@case("levels", MEMBERS)
def _(table):
    mira = hero(table, xp=600, profession="warrior", specialty="Sword")
    resting(table)
    table.owner.does(pauses.take_levels, mira.key)
    table.gm.does(giving.give_xp, [mira.key], 600)
    return Visit(mira.key)


@case("take_levels", OWNER)
def _(table):
    mira = hero(table, xp=600)
    resting(table)
    return Visit(mira.key, data={}, regions=[f"levels:{mira.key}", *BOARD])


@case("grant_merits", GM)
def _(table):
    return Visit(data={"merits": suggest_merit(table, hero(table))}, regions=BOARD)


@case("dismiss_merits", GM)
def _(table):
    return Visit(data={"merits": suggest_merit(table, hero(table))}, regions=BOARD)


@case("house_rules", MEMBERS)
def _(table):
    table.house_rules(naturals=True)
    return Visit()


@case("set_house_rule", GM)
def _(table):
    return Visit("tie", data={"tie": "hits"}, regions=["house_rules", "guide"])


@case("choose_preset", GM)
def _(table):
    return Visit(data={"preset": "gentle"}, regions=["house_rules", "guide"])


@case("guide", MEMBERS)
def _(table):
    table.house_rules(naturals=True)
    return Visit()


@case("gm_guide", MEMBERS)
def _(table):
    return Visit()
