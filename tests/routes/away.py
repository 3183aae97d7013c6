"""Talk, deeds chosen ahead, and chats."""

from dataclasses import replace

from campaigns.journal.actions.talk import talk
from combat.fights.actions.plans import plan_turn
from combat.fights.models import Fight
from combat.rules.deeds import Deed, Doing
from notices.links.actions import tie_webhook
from notices.links.models import Handle
from tests.combat.fights.arena import Arena, fighter, foe
from tests.notices.services import HOOK, TOKEN
from tests.routes.cases import GM, MEMBERS, OWNER, SIGNED_IN, Visit, case

WEBHOOK = f"https://discord.com/api/webhooks/{HOOK}"

for route in ("talk_page", "said_lately", "choose_voice"):
    case(route, MEMBERS)(lambda table: Visit())
case("follow_link", MEMBERS)(lambda table: Visit(query={"q": "Sword"}))
case("read_talk", MEMBERS)(lambda table: Visit(data={"numbers": table.gm.does(talk, "Hi").number}))


def planned(table):
    fighter(table, "Bran", player=table.other)
    mira = fighter(table)
    arena = Arena(table, foe())
    table.owner.does(plan_turn, Deed(mira.key, Doing.PASS))
    return arena, mira.key


@case("drop_plan", OWNER)
def _(table):
    return Visit(planned(table)[1], data={})


@case("play_plan", OWNER)
def _(table):
    arena, mira = planned(table)
    Fight.objects.update(
        plans=tuple(replace(p, handed_back="Dice.") for p in arena.now.fight.plans)
    )
    arena.next()
    return Visit(mira, data={})


@case("link_group", GM)
def _(table):
    table.hosts(TELEGRAM_TOKEN=TOKEN)
    Handle.objects.get_or_create(username="hearth_test_bot")
    return Visit(data={})


@case("tie_webhook", GM)
def _(table):
    table.hosts(DISCORD_IS_ON=True)
    return Visit(data={"url": WEBHOOK})


@case("untie_channel", GM)
def _(table):
    table.hosts(DISCORD_IS_ON=True)
    table.gm.does(tie_webhook, WEBHOOK)
    return Visit(data={"discord": "1"})


@case("link_telegram", SIGNED_IN)
def _(table):
    table.hosts(TELEGRAM_TOKEN=TOKEN)
    Handle.objects.get_or_create(username="hearth_test_bot")
    return Visit(data={})


case("await_telegram", SIGNED_IN)(lambda table: Visit())
case("choose_concerns", SIGNED_IN)(lambda table: Visit(data={}))
case("unlink_telegram", SIGNED_IN)(lambda table: Visit(data={}))
