from campaigns.journal.queries.entries import undo_stack
from characters.rules.mechanics import Ability, Chance
from characters.rules.specs import Attack, TraitSpec
from combat.fights.actions.fights import end_fight
from combat.fights.models import FoesShown
from tests.characters.heroes import hero
from tests.combat.fights.arena import Arena, d, fighter, foe
from tests.routes.cases import ANYONE, GM, MEMBERS, OWNER, Visit, case


def wolves(table, **mira):
    fighter(table, **mira)
    fighter(table, "Bran", player=table.other)
    return Arena(table, foe(count=2), foe("Dragon", hidden=True), shown=FoesShown.WORDS)


def after_a_blow(table):
    arena = wolves(table)
    arena.attacks("Mira", "Wolf 1", dice=[15, 3])
    return arena


def over(table):
    arena = after_a_blow(table)
    table.gm.does(end_fight)
    return arena


for route, allowed in (
    ("fight", MEMBERS),
    ("past_fights", MEMBERS),
    ("choose_fighters", GM),
    ("choose_ending", GM),
    ("choose_faces", GM),
):

    @case(route, allowed)
    def _(table):
        after_a_blow(table)
        return Visit()


for route, allowed in (("fight", MEMBERS), ("choose_fighters", GM), ("choose_loot", GM)):

    @case(route, allowed)
    def _(table):
        over(table)
        return Visit()


@case("past_fight", MEMBERS)
def _(table):
    return Visit(over(table).key)


@case("start_fight", GM)
def _(table):
    fighter(table)
    return Visit(data={"creature": "wolf", "count": 2, "rolled_hp": "on"})


@case("answer_morale", GM)
def _(table):
    table.house_rules(morale=True)
    fighter(table)
    arena = Arena(table, foe(count=2, hp=1, morale=7))
    arena.attacks("Mira", "Wolf 1", dice=[15, 3, 6, 6])
    return Visit(data={"keys": arena["Wolf 2"].key, "flee": "1"})


@case("end_fight", GM)
def _(table):
    after_a_blow(table)
    return Visit(data={})


@case("hand_out_loot", GM)
def _(table):
    key = over(table)["Mira"].key
    return Visit(data={"coins": 30, "sheets": [key], f"thing-{key}": "A wolf's pelt"})


@case("undo", GM)
def _(table):
    after_a_blow(table)
    return Visit(data={"number": table.campaign.number})


@case("take_turn", OWNER)
def _(table):
    arena = wolves(table)
    table.dice(15, 3)
    attack = {"doing": "attack", "using": arena.weapon("Mira"), "targets": arena["Wolf 1"].key}
    return Visit(arena["Mira"].key, data={**attack, "round": 1})


for kind in ("extra", "thing", "gear", "ability", "check", "words"):

    @case("choose_deed", OWNER)
    def _(table, kind=kind):
        hides = TraitSpec("Small", mechanics=(Ability("Hide", Chance(3, 6)),))
        arena = wolves(table, things=["healing-potion"], traits=[hides], skills={"Climbing": 5})
        return Visit(arena["Mira"].key, kind)


@case("choose_deed", GM)
def _(table):
    arena = Arena(table, foe("Dragon", attack=Attack("breath", d("2d6"), area=True)), foe())
    return Visit(arena["Dragon"].key, "area")


@case("choose_spell", OWNER)
def _(table):
    return Visit(wolves(table, profession="mage")["Mira"].key, query={"spell": "spark"})


@case("cast_in_turn", OWNER)
def _(table):
    arena = wolves(table, profession="mage")
    return Visit(arena["Mira"].key, data={"spell": "spark", "targets": arena["Wolf 1"].key})


@case("next_turn", GM)
def _(table):
    return Visit(data={"acting": wolves(table)["Mira"].key, "round": 1})


@case("roll_initiative", GM | OWNER)
def _(table):
    table.house_rules(dice="real")
    mira = hero(table)
    Arena(table, foe(), dice=[10])
    return Visit(mira.key, data={"face": 12})


@case("overrule", GM)
def _(table):
    after_a_blow(table)
    return Visit(data={"number": undo_stack(table.campaign)[0].number, "faces": [2, 3]})


for route, data in (
    ("fighter", None),
    ("wound_fighter", {"dice": "2d6", "damage_type": "fire"}),
    ("move_fighter", {"before": ""}),
    ("reveal_fighter", {"hide": "1"}),
    ("rename_fighter", {"name": "Old One-Ear"}),
    ("remove_fighter", {}),
):

    @case(route, GM)
    def _(table, data=data):
        return Visit(wolves(table)["Wolf 1"].key, data=data)


@case("show_foes", GM)
def _(table):
    wolves(table)
    return Visit(data={"shown": "open"})


@case("tv_link", GM)
def _(table):
    return Visit(data={})


@case("tv", ANYONE)
def _(table):
    after_a_blow(table)
    return Visit(table.watching_link().token)
