"""Fair prices, the offers that they lead to, and fights made to measure."""

from characters.rules.specs import TraitSpec
from combat.prices.queries.panel import draft_digest, sealed
from tests.campaigns.proposals.bargains import dark, proposed, version
from tests.characters.heroes import hero
from tests.routes.cases import GM, MEMBERS, OWNER, Visit, case

case("balance", GM)(lambda table: Visit())
case("price_of_proposal", GM | OWNER)(lambda table: Visit(proposed(table, hero(table))))
case("price_of_draft", MEMBERS)(lambda table: Visit("trait", data={"name": "Brave"}))
case("take_version", MEMBERS)(
    lambda table: Visit(
        "trait",
        data={"version": sealed("trait", dark(1)), "based_on": draft_digest(TraitSpec("…"))},
    )
)
case("make_fight", GM)(
    lambda table: Visit(data={"sheets": hero(table).key, "difficulty": "easy", "tag": "giant"})
)


@case("counter_at_a_price", GM)
def _(table):
    key = proposed(table, hero(table))
    data = {"version": sealed("trait", dark(1)), "seen": version(key)}
    return Visit(key, data=data, regions=[f"proposal:{key}"])
