"""The world, talk, the journal, search, and a campaign's files."""

from django.core.files.uploadedfile import SimpleUploadedFile

from campaigns.core.prose import fingerprint
from campaigns.members.actions.claims import offer_seat
from campaigns.members.models.claims import Claim
from campaigns.members.models.members import Member
from campaigns.world.models import PageKind
from tests.campaigns.world.lore import page, picture
from tests.characters.heroes import hero, photo
from tests.routes.cases import ANYONE, GM, MEMBERS, OWNER, SIGNED_IN, Visit, case

for route in ("world", "journal", "recap", "export_chronicle", "export_campaign"):
    case(route, MEMBERS)(lambda table: Visit())
for route in ("import_campaign", "delete_account"):
    case(route, SIGNED_IN)(lambda table: Visit())
case("new_page", GM)(lambda table: Visit())
case("empty_seats", GM)(lambda table: Visit())
case("import_character", MEMBERS)(lambda table: Visit())
case("search", MEMBERS)(lambda table: Visit(query={"q": "sword"}))
case("talk", MEMBERS)(lambda table: Visit(data={"text": "/r 2d6 door", "to": ""}))
case("write_page", GM)(lambda table: Visit(data={"kind": "legend", "name": "The ravens"}))
case("export_character", GM | OWNER)(lambda table: Visit(hero(table).key))
case("illustration", MEMBERS)(lambda table: Visit(picture(table, page(table))))
case("illustration", GM)(lambda table: Visit(picture(table, page(table), secret="on")))
for route in ("hide_illustration", "remove_illustration"):
    case(route, GM)(lambda table: Visit(picture(table, page(table)), data={"secret": "on"}))


def on_a_quest(route, allowed, data=None):
    @case(route, allowed)
    def _(table):
        key = page(table, kind=PageKind.QUEST, readers=[table.owner])
        sent = data(table) if callable(data) else data
        return Visit(key, data=sent, regions=[f"page:{key}", f"page_editor:{key}"])


on_a_quest("page", GM | OWNER)
for route in ("edit_page", "page_readers", "quest_reward"):
    on_a_quest(route, GM)
for route in ("rewrite_page", "rewrite_secret"):
    on_a_quest(route, GM, {"text": "A ford.", "seen": fingerprint("")})
on_a_quest("describe_page", GM, {"name": "Crowford"})
on_a_quest("reveal_page", GM, {"to": "all"})
on_a_quest("settle_quest", GM, {"outcome": "failed"})
on_a_quest("delete_page", GM, {})
on_a_quest("add_illustration", GM, lambda table: {"picture": photo()})
on_a_quest("complete_quest", GM, lambda table: {"sheets": hero(table).key, "amount": 50})


def empty_seat(table):
    seat = table.seat(f"Zoya of {table.campaign.name}").member
    Member.objects.filter(pk=seat.pk).update(person=None)
    return seat.key


case("offer_seat", GM)(lambda table: Visit(empty_seat(table), data={}))


@case("claim_seat", ANYONE)
def _(table):
    return Visit(Claim.objects.get(key=table.gm.does(offer_seat, empty_seat(table)).result).token)


@case("send_character", MEMBERS)
def _(table):
    saved = table.owner.get("export_character", hero(table).key).content
    return Visit(data={"file": SimpleUploadedFile("mira.json", saved)})
