"""Faces and their pictures."""

from pathlib import PurePath

from characters.sheets.models import Sheet
from tests.characters.heroes import hero, photo
from tests.routes.cases import ANYONE, MEMBERS, Visit, case

case("arms", ANYONE)(lambda table: Visit(1234))


@case("face", MEMBERS)
def _(table):
    key = hero(table).key
    table.owner.post("set_portrait", key, picture=photo())
    file = Sheet.objects.get(campaign=table.campaign, key=key).portrait.name
    return Visit(PurePath(file).stem, query={"w": "96"})
