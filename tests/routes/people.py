"""Accounts, campaigns and their members."""

from django.utils import timezone

from campaigns.accounts.actions import accounts
from campaigns.accounts.models import Person
from campaigns.core.models import Campaign
from campaigns.members.actions.seat_requests import accept_invite
from campaigns.members.models.claims import SeatRequest
from campaigns.members.models.members import Member
from tests.cast import PASSWORD
from tests.routes.cases import ANYONE, GM, MEMBERS, OTHER, SIGNED_IN, Visit, case

for route in ("home", "settings", "members"):
    case(route, MEMBERS)(lambda table: Visit())
for route in ("campaigns", "account"):
    case(route, SIGNED_IN)(lambda table: Visit())

case("sign_in", ANYONE)(lambda table: Visit())
case("sign_out", ANYONE)(lambda table: Visit(data={}))
case("choose_language", ANYONE)(lambda table: Visit(data={"language": "ru"}))
case("enter", ANYONE)(lambda table: Visit(accounts.host_link().split("/")[-2]))
case("join", ANYONE)(lambda table: Visit(table.invite.token))
case("found_campaign", SIGNED_IN)(lambda table: Visit(data={"name": "Isles", "language": "ru"}))
case("make_sample", SIGNED_IN)(lambda table: Visit(data={}))
case("rename_campaign", GM)(lambda table: Visit(data={"name": "Isles"}))
case("delete_campaign", GM)(lambda table: Visit(data={}))
case("remove_member", GM | OTHER)(lambda table: Visit(table.other.member.key, data={}))
case("set_role", GM)(lambda table: Visit(table.other.member.key, data={"role": "gm"}))
case("readmit_member", GM)(lambda table: Visit(table.removed.member.key, data={}))
case("change_name", SIGNED_IN)(lambda table: Visit(data={"name": "Newname"}))
case("invite", GM)(lambda table: Visit(data={}))
case("invite_link", GM)(lambda table: Visit(table.invite.key))
case("revoke_invite", GM)(lambda table: Visit(table.invite.key, data={}))
case("choose_dice", MEMBERS)(lambda table: Visit(data={"real": "on"}))
case("poll", MEMBERS)(lambda table: Visit(query={"regions": "journal"}))


@case("change_password", SIGNED_IN)
def _(table):
    return Visit(data={"current": PASSWORD, "password": "another long one"})


@case("bring_back", GM)
def _(table):
    Campaign.objects.update(deleted=timezone.now())
    return Visit(data={})


@case("guest_poll", ANYONE)
def _(table):
    return Visit(table.watching_link().token, query={"regions": "journal"})


@case("undo", GM)
def _(table):
    table.house_rules(start_hp=12)
    return Visit(data={"number": table.campaign.number})


def _asked_by_the_outsider(table):
    seat = table.seat("Timur").member
    Member.objects.filter(pk=seat.pk).update(person=None)
    table.run(accept_invite, table.outsider.person, table.invite.token, seat.key)
    return SeatRequest.objects.get(member=seat).key


for route in ("confirm_seat", "decline_seat"):
    case(route, GM)(
        lambda table: Visit(_asked_by_the_outsider(table), data={}, regions=["seat_requests"])
    )


@case("await_seat", MEMBERS | {"outsider"})
def _(table):
    _asked_by_the_outsider(table)
    return Visit()


def _with_the_gm_as_host(table, **visit):
    Person.objects.filter(pk=table.gm.person.pk).update(is_host=True)
    return Visit(**visit)


case("passwords", GM)(_with_the_gm_as_host)
case("reset_password", GM)(lambda table: _with_the_gm_as_host(table, data={"name": "Oleg"}))
