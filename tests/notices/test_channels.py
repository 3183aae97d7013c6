"""A group's chat and a Discord webhook."""

from datetime import timedelta

import pytest
from django.db.models import F
from django.utils import timezone

from campaigns.journal.actions.talk import talk
from campaigns.journal.models import Entry
from campaigns.members.actions.members import set_role
from campaigns.members.models.members import Role
from campaigns.rules.refusals import Refusal
from characters.party.actions.giving import give_xp
from combat.fights.actions.fights import end_fight
from notices.links.actions import new_link, tie_webhook, untie_channel
from notices.links.models import Channel
from tests.characters.heroes import hero
from tests.combat.fights.arena import Arena, fighter, foe
from tests.leaks import crawl, text_of
from tests.notices.services import HOOK, TOKEN, Phone, Refused, eventually
from tests.safety.test_secrets import MARKER, plant

WEBHOOK = f"https://discord.com/api/webhooks/{HOOK}"


def test_a_fight_comes_a_round_to_a_message(table, post):
    fighter(table, hp=40)
    group = post.group()
    arena = Arena(table, foe(hp=90))
    arena.attacks("Mira", "Wolf", dice=[15, 3])
    post.settle()
    assert len(group.messages) == 1

    arena.attacks("Wolf", "Mira", dice=[2])
    arena.attacks("Mira", "Wolf", dice=[3])
    table.gm.does(end_fight)

    group.reads("round 2")
    first, second = (one.text for one in group.messages[1:3])
    assert first.startswith("Fight, round 1")
    assert (first.count("attacks"), second.count("attacks")) == (2, 1)


def test_the_recap_comes_once_the_evening_is_over(table, post):
    mira, group = hero(table), post.group()
    table.gm.does(give_xp, [mira.key], 40)
    group.reads("40 XP")
    post.settle()
    assert "Last time" not in group.text

    Entry.objects.update(at=F("at") - timedelta(hours=5))
    Channel.objects.update(recap_due=timezone.now())

    assert "40" in group.reads("Last time").text


def test_a_group_that_changes_its_id_is_followed(table, post):
    group = post.group()
    post.services.moved[group.chat] = -1001
    table.gm.does(talk, "still here")
    Phone(post.services, -1001).reads("still here")


def test_a_groups_own_talk_is_left_alone_and_only_a_gm_ties_one(table, post):
    link = new_link(table.gm.person, table.campaign)
    table.gm.does(set_role, table.owner.member.key, Role.GM)
    table.owner.does(set_role, table.gm.member.key, Role.PLAYER)
    group = Phone(post.services, -7)
    group.writes("pizza?")
    group.opens(link)
    group.reads("has been used or has expired")
    assert (len(group.messages), Channel.objects.count()) == (1, 0)


def test_discord_gets_the_same_as_text_that_pings_nobody(table, post):
    table.gm.does(tie_webhook, WEBHOOK)
    eventually(lambda: post.services.posts)
    post.services.faults.append(Refused(429, "Slow down", retry_after=0.1))
    table.owner.does(talk, "@everyone <@42> **loud** " + "x" * 1970)

    said = "".join(eventually(lambda: post.services.posts[2:] and post.services.posts[1:]))
    assert "@everyone" not in said
    assert r"\*\*loud\*\*" in said

    post.services.faults.append(Refused(404, "Unknown Webhook"))
    table.owner.does(talk, "gone?")
    eventually(lambda: not Channel.objects.exists())


@pytest.mark.parametrize(
    "url",
    [
        f"http://discord.com/api/webhooks/{HOOK}",
        f"https://discord.com.example/api/webhooks/{HOOK}",
        f"https://discord.com@example.org/api/webhooks/{HOOK}",
        f"{WEBHOOK}/../../other",
        "https://discord.com/channels/1/2",
    ],
)
def test_only_a_discord_webhook_is_taken(table, settings, url):
    settings.DISCORD_IS_ON = True
    with pytest.raises(Refusal, match="begins with"):
        table.gm.does(tie_webhook, url)
    table.gm.does(tie_webhook, WEBHOOK)
    table.gm.does(untie_channel, discord=True)
    assert not Channel.objects.exists()


def test_no_marked_secret_is_in_any_message_and_no_token_in_any_page(table, post):
    phone, group = post.phone(table.other), post.group()
    table.gm.does(tie_webhook, WEBHOOK)
    plant(table)
    arena = Arena.running(table)
    arena.next(dice=None)
    for words in ("Another attack", "Back", "Check", "Back", "⚔ Wolf"):
        phone.taps(words)
    arena.next(dice=None)
    arena.attacks("xyzzy-lurker", "Bran", dice=[19, 2])
    for command in ("/sheet", "/recap", "/now"):
        phone.writes(command)
    group.writes("/recap")
    table.gm.does(end_fight)
    post.settle()
    post.settle()

    assert "Wolf" in group.text
    assert "Wolf" in "".join(post.services.posts)
    assert MARKER.findall("".join(post.services.everything)) == []
    pages = "".join(map(text_of, crawl(table.gm.client, table.url("settings")).values()))
    assert "Friday" in pages
    assert not any(secret in pages for secret in (TOKEN, HOOK))
