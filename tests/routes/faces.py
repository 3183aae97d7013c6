"""Faces and their pictures."""

from pathlib import PurePath

from characters.sheets.models import Sheet
from characters.trade.actions.merchants import add_merchant
from tests.characters.heroes import hero, photo
from tests.routes.cases import ANYONE, GM, MEMBERS, OWNER, Visit, case

WOLF = "library_entry:creature.wolf"

case("arms", ANYONE)(lambda table: Visit(1234))


@case("face", MEMBERS)
def _(table):
    key = hero(table).key
    table.owner.post("set_portrait", key, picture=photo())
    file = Sheet.objects.get(campaign=table.campaign, key=key).portrait.name
    return Visit(PurePath(file).stem, query={"w": "96"})


@case("shuffle_arms", GM | OWNER)
def _(table):
    return Visit(hero(table).key, data={})


@case("set_entry_picture", GM)
def _(table):
    return Visit("creature", "wolf", data={"picture": photo()}, regions=[WOLF])


@case("remove_entry_picture", GM)
def _(table):
    table.gm.post("set_entry_picture", "creature", "wolf", picture=photo())
    return Visit("creature", "wolf", data={}, regions=[WOLF])


@case("set_merchant_picture", GM)
def _(table):
    return Visit(table.gm.does(add_merchant, "Agafya").result, data={"picture": photo()})


@case("remove_merchant_picture", GM)
def _(table):
    key = table.gm.does(add_merchant, "Agafya").result
    table.gm.post("set_merchant_picture", key, picture=photo())
    return Visit(key, data={})
