"""The sheet's page, its dialogs and its commands."""

from campaigns.core.prose import fingerprint
from campaigns.pictures.storage import read_picture
from characters.kinds import RACE
from characters.party.actions import giving
from characters.rules.mechanics import Ability, Chance
from characters.rules.specs import TraitSpec
from characters.sheets.actions import deeds, ownership
from characters.sheets.models import Status
from tests.characters.heroes import hero, photo, revise, thing_key
from tests.routes.cases import GM, MEMBERS, OTHER, OWNER, Visit, case

PARTS = ("", "_stats", "_skills", "_attacks", "_things", "_traits", "_story", "_history")


def mira(table, **changes):
    gear = {"things": ["healing-potion", "shield"], "worn": ["sword"], "traits": ["night-eyes"]}
    return hero(table, race="elf", profession="thief", skills={"Fishing": 4}, **gear | changes)


def visit(row, *args, **options):
    return Visit(row.key, *args, regions=[f"sheet{part}:{row.key}" for part in PARTS], **options)


def plain(route, allowed, *args, **options):
    case(route, allowed)(lambda table: visit(mira(table), *args, **options))


def of_thing(route, allowed, name, **options):
    @case(route, allowed)
    def _(table):
        row = mira(table)
        return visit(row, thing_key(row, name), **options)


plain("sheet", MEMBERS)
plain("print_sheet", MEMBERS)
plain("sheet_menu", MEMBERS)
plain("sheet_figure", MEMBERS, "hp")
plain("sheet_attack", MEMBERS, "hands")
plain("sheet_skill", MEMBERS, query={"name": "fishing"})
plain("skill_matches", MEMBERS, query={"typed": "fish"})
plain("pick_thing", MEMBERS)
plain("pick_trait", GM)
plain("pick_effect", MEMBERS)
of_thing("sheet_thing", MEMBERS, "Healing potion")

plain("sheet_check", OWNER, data={"stat": "wisdom"})
plain("try_skill", OWNER, data={"typed": "Yodelling"})
of_thing("change_gear", OWNER, "Shield", data={"worn": "true"})
of_thing("use_up", OWNER, "Healing potion", data={})

plain("edit_figure", GM | OWNER, "hp", data={"how": "lose", "value": 3})
plain("set_skill", GM | OWNER, data={"name": "Fishing", "value": 9})
plain("teach_skill", GM, data={"typed": "Yodelling"})
plain("add_thing", GM | OWNER, data={"entry": "rope", "quantity": 2})
of_thing("change_quantity", GM | OWNER, "Sword", data={"how": "lose"})
plain("add_trait", GM, data={"entry": "thick-hide"})
plain("remove_trait", GM, data={"name": "Night eyes"})
plain("add_effect", GM | OWNER, data={"entry": "drunk"})

plain("rename_sheet", GM | OWNER, data={"name": "Mirabel"})
plain("write_story", GM | OWNER, data={"text": "Born at sea.", "seen": fingerprint("")})
plain("write_private_notes", GM | OWNER, data={"text": "A spy.", "seen": fingerprint("")})
plain("retire", GM | OWNER, data={})


@case("my_sheet", MEMBERS)
@case("characters", MEMBERS)
def _(table):
    mira(table)
    hero(table, "Borin", table.other)
    hero(table, "Old Tam", status=Status.RETIRED)
    return Visit(regions=["my_characters", "other_characters"])


@case("try_ability", OWNER)
def _(table):
    juggler = TraitSpec("Juggler", mechanics=(Ability("Draw a crowd", Chance(2, 6)),))
    return visit(mira(table, traits=[juggler]), data={"name": "Draw a crowd"})


case("remove_skill", GM)(lambda table: visit(mira(table), data={"name": "Fishing"}))
case("rename_skill", GM)(
    lambda table: visit(mira(table), data={"name": "Fishing", "new_name": "Angling"})
)


@case("change_specialty", GM)
def _(table):
    row = hero(table, profession="warrior", specialty="Sword")
    return visit(row, data={"specialty": "Axe", "move_points": "on"})


@case("strike_use", GM)
def _(table):
    row = mira(table)
    table.owner.does(deeds.check_skill, row.key, "Fishing")
    return visit(row, data={"name": "Fishing"})


@case("end_effect", GM)
def _(table):
    row = mira(table)
    table.gm.does(giving.give_condition, [row.key], "drunk")
    return visit(row, data={"name": "Drunk"})


@case("sheet_revision", MEMBERS)
def _(table):
    row = mira(table)
    revise(table, RACE, "elf", description="Taller than before.")
    return visit(row, "race", "elf")


@case("answer_revision", OWNER)
def _(table):
    row = mira(table)
    revise(table, RACE, "elf", description="Taller than before.")
    return visit(row, "race", "elf", data={"revision": 2, "accept": "true"})


@case("set_portrait", GM | OWNER)
def _(table):
    return visit(mira(table), data={"picture": photo()})


@case("portrait", MEMBERS)
def _(table):
    row = mira(table)
    table.owner.does(ownership.set_portrait, row.key, read_picture(photo().read()))
    return Visit(row.key)


@case("remove_portrait", GM | OWNER)
def _(table):
    row = mira(table)
    table.owner.does(ownership.set_portrait, row.key, read_picture(photo().read()))
    return visit(row, data={})


@case("lend", OWNER)
def _(table):
    return visit(mira(table), data={"member": table.other.member.key})


@case("end_loan", OWNER | OTHER)
def _(table):
    row = mira(table)
    table.owner.does(ownership.lend, row.key, table.other.member.key)
    return visit(row, data={})


@case("hand_over", GM)
def _(table):
    return visit(mira(table), data={"member": table.other.member.key})


@case("return_to_play", GM | OWNER)
def _(table):
    return visit(mira(table, status=Status.RETIRED), data={})


def after_a_check(table):
    return table.owner.does(deeds.check_skill, mira(table).key, "Fishing", dice=[20]).number


@case("overrule_dialog", GM)
def _(table):
    return Visit(query={"number": after_a_check(table)})


@case("overrule_roll", GM)
def _(table):
    return Visit(data={"number": after_a_check(table), "faces": [1]})
