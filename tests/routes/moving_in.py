"""Characters from paper, and companions."""

from combat.companions.actions import give_companion
from tests.characters.heroes import hero
from tests.exchange.paper.sheets import ILYA
from tests.routes.cases import GM, MEMBERS, OWNER, Visit, case

case("paper", MEMBERS)(lambda table: Visit())
case("preview_paper", MEMBERS)(lambda table: Visit(data=ILYA))
case("send_paper", MEMBERS)(lambda table: Visit(data=ILYA))
case("companion_dialog", GM)(lambda table: Visit(query={"owner": hero(table).key}))
case("give_companion", GM)(
    lambda table: Visit(data={"owner": hero(table).key, "creature": "wolf", "name": "Rex"})
)
case("part_with_companion", GM | OWNER)(
    lambda table: Visit(table.gm.does(give_companion, hero(table).key, "wolf").result, data={})
)
