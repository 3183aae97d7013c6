"""Showing, the handouts and the backdrops."""

from tests.campaigns.stage.shown import handout, showing
from tests.campaigns.world.lore import page, picture
from tests.characters.heroes import photo
from tests.routes.cases import ANYONE, GM, MEMBERS, OWNER, Visit, case

case("backdrop", ANYONE)(lambda table: Visit("forest", "dusk"))
case("handouts", MEMBERS)(lambda table: Visit())
case("show_dialog", GM)(lambda table: Visit())
case("show_new", GM)(lambda table: Visit(data={"backdrop": "inn"}))
case("show_source_dialog", GM)(lambda table: Visit("page", page(table)))
case("show_source", GM)(lambda table: Visit("picture", picture(table, page(table)), data={}))
case("show_again_dialog", GM)(lambda table: Visit(handout(table)))
case("take_back_showing", GM)(lambda table: Visit(showing(table).key, data={}))
for route in ("handout", "handout_picture"):
    case(route, MEMBERS)(lambda table: Visit(handout(table)))
    case(route, GM | OWNER)(lambda table: Visit(handout(table, readers=[table.owner])))
for route in ("show_again", "take_back_handout"):
    case(route, GM)(lambda table: Visit(handout(table, readers=[table.owner]), data={}))


@case("show_new", GM)
def _(table):
    words = {"name": "A letter", "text": "Come *alone*."}
    return Visit(data={**words, "picture": photo(), "readers": table.owner.member.key})


@case("clear_scene", GM)
def _(table):
    showing(table)
    return Visit(data={})
