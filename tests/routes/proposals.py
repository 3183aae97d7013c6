"""Inventing, and the bargaining that follows."""

from campaigns.proposals.actions.inventions import save_draft
from campaigns.proposals.actions.proposals import counter_offer, withdraw_proposal
from characters.inventions.actions import NEW_TRAIT
from tests.campaigns.proposals.bargains import dark, proposed, version
from tests.characters.heroes import hero
from tests.routes.cases import GM, MEMBERS, OWNER, Visit, case

TRAIT = {"name": "Brave", "price-strength": -1, "text": "Why not?"}


def on_a_proposal(route, allowed, *, countered=False, **data):
    @case(route, allowed)
    def _(table):
        mira = hero(table)
        key = proposed(table, mira)
        if countered:
            table.gm.does(counter_offer, key, version(key), dark(1))
        regions = [f"proposal:{key}", f"proposals_for:{mira.key}"]
        return Visit(key, data=data | {"seen": version(key)} if data else None, regions=regions)


on_a_proposal("proposal", GM | OWNER)
on_a_proposal("revise_proposal", OWNER)
on_a_proposal("counter_proposal", GM)
on_a_proposal("send_back_dialog", GM)
on_a_proposal("preview_proposal", GM | OWNER, **TRAIT)
on_a_proposal("send_revision", OWNER, **TRAIT)
on_a_proposal("counter_offer", GM, **TRAIT)
on_a_proposal("send_back", GM, text="Too much.")
on_a_proposal("approve", GM, text="")
on_a_proposal("accept_counter_offer", OWNER, countered=True, text="")
on_a_proposal("withdraw_proposal", OWNER, text="")
on_a_proposal("comment_on_proposal", GM | OWNER, text="Hm.")

case("proposals", MEMBERS)(lambda table: Visit())
case("invent", MEMBERS)(lambda table: Visit("race"))
case("ask_for", GM | OWNER)(lambda table: Visit("trait", query={"sheet": hero(table).key}))


@case("send_invention", GM | OWNER)
def _(table):
    return Visit("trait", data=TRAIT | {"sheet": hero(table).key})


@case("ask_for_entry", GM | OWNER)
def _(table):
    return Visit("trait", data={"entry": "magpie", "sheet": hero(table).key})


@case("send_again", OWNER)
def _(table):
    key = proposed(table, hero(table))
    table.owner.does(withdraw_proposal, key)
    return Visit(key, data={}, regions=[f"proposal:{key}"])


@case("discard_draft", OWNER)
def _(table):
    return Visit(table.owner.does(save_draft, NEW_TRAIT, dark()).result, data={})
