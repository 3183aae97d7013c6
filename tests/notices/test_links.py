"""Linking a chat, and what its person may write."""

import logging
import threading
from datetime import timedelta

import pytest
from django.utils import timezone

from campaigns.accounts.actions.accounts import choose_language
from campaigns.home.actions import found_campaign
from campaigns.journal.actions.reading import mark_read
from campaigns.journal.actions.talk import talk
from campaigns.live.screens import mark_present
from campaigns.members.actions.members import remove_member
from campaigns.members.models.members import Member
from combat.companions.actions import give_companion
from config.serving.logs import WithoutTokens
from notices.links.actions import choose_concerns, new_link
from notices.links.models import Chat, LinkCode
from notices.post.courier import courier
from notices.post.letters import split
from tests.characters.heroes import hero
from tests.notices.services import HOOK, TOKEN, Phone, Refused, eventually


def test_a_stranger_is_told_only_how_to_link(table, post):
    hero(table)
    stranger = Phone(post.services, 7, "ru")
    for text in ("/sheet", "hello", "/start"):
        stranger.writes(text)
    eventually(lambda: len(stranger.messages) == 3)
    assert len({one.text for one in stranger.messages}) == 1
    assert "Привязать Telegram" in stranger.text


def test_a_link_works_once_and_only_in_time(table, post):
    first, second = Phone(post.services, 7), Phone(post.services, 8)
    link = new_link(table.owner.person)
    first.opens(link)
    second.opens(link)
    first.reads("Linked to Oleg")
    second.reads("has been used or has expired")

    link = new_link(table.other.person)
    LinkCode.objects.update(expires=timezone.now() - timedelta(seconds=1))
    Phone(post.services, 9).opens(link)
    Phone(post.services, 9).reads("has expired")
    assert list(Chat.objects.values_list("address", flat=True)) == [7]


def test_they_see_their_sheet_roll_talk_and_whisper(table, post):
    hero(table, things=["rope"])
    phone = post.phone(table.owner)
    for text in ("/sheet", "<b>hi</b> *all*", "/w the key is mine", "/roll 2d6 door", "/nonsense"):
        phone.writes(text)

    phone.reads("There is no command")
    assert "Rope" in phone.reads("10 of 10 HP").text
    phone.reads("Oleg rolls 2d6 (door)")
    assert "Oleg: <b>hi</b> *all*" in table.other.reads()
    assert "the key is mine" in "".join(table.gm.reads())
    assert "the key is mine" not in "".join(table.other.reads())


def test_a_reply_to_a_whisper_is_not_said_aloud(table, post):
    phone = post.phone(table.owner)
    table.gm.does(talk, "/w Oleg the duke lies")
    phone.replies(phone.reads("the duke lies"), "I knew it")
    phone.reads("for the GM alone: I knew it")
    assert "I knew it" not in "".join(table.other.reads())


def test_they_are_told_what_they_chose_in_their_own_language(table, post):
    phone = post.phone(table.owner)
    choose_language(table.owner.person, "ru")
    choose_concerns(table.owner.person, ["whispers"])
    table.other.does(talk, "idle chatter")
    table.gm.does(talk, "/w Oleg @everyone")
    assert "шепчет" in phone.reads("everyone").text
    assert "chatter" not in phone.text
    assert "@everyone" not in phone.text


def test_with_a_page_open_they_hear_only_what_they_left_unread(table, post):
    phone = post.phone(table.owner)
    mark_present([table.owner.member.pk])
    seen = table.gm.does(talk, "/w Oleg first")
    table.gm.does(talk, "/w Oleg second")
    post.settle()
    assert "whispers" not in phone.text

    mark_read(table.owner.member, [seen.number])
    Member.objects.update(seen=None)

    assert "first" not in phone.reads("second").text


def test_a_removed_member_hears_nothing_more_not_even_what_was_unsent(table, post):
    phone = post.phone(table.owner)
    post.services.faults.append(Refused(429, "Too Many Requests", retry_after=3600))
    table.gm.does(talk, "/w Oleg xyzzy")
    eventually(lambda: not post.services.faults)
    table.gm.does(remove_member, table.owner.member.key)
    table.other.does(talk, "xyzzy again")
    phone.writes("/recap")

    phone.reads("You are in no campaign")
    assert "xyzzy" not in phone.text


def test_someone_in_two_campaigns_chooses_where_their_words_go(table, post):
    own = found_campaign(table.owner.person, "The Isles", "en", repeat_key="2")
    phone = post.phone(table.owner)
    phone.writes("lost words")
    phone.reads(f"The Isles: /campaign_{own.key}")
    phone.writes(f"/campaign_{table.owner.member.key}")
    phone.writes("found words")
    phone.reads("[The Marches]\nOleg: found words")
    assert "lost words" not in "".join(table.gm.reads())


def test_blocking_the_bot_or_asking_unlinks(table, post):
    blocker, asker = post.phone(table.owner), post.phone(table.other)
    post.services.blocked.add(blocker.chat)
    asker.writes("/unlink")
    asker.reads("unlinked")
    table.gm.does(talk, "anyone?")
    eventually(lambda: not Chat.objects.exists())


def test_of_two_servers_one_sends_and_the_other_takes_over(table, post):
    phone = post.phone(table.owner)
    with courier():
        phone.writes("/sheet")
        table.gm.does(talk, "one")
        phone.reads("Galina: one")
        phone.reads("no character")
        eventually(lambda: not post.services.updates)
        post.stop()
        table.gm.does(talk, "two")
        phone.reads("Galina: two")
    assert [phone.text.count(said) for said in ("Galina: one", "no character")] == [1, 1]


def test_retry_after_is_waited_out_and_the_order_kept(table, post):
    phone = post.phone(table.owner)
    post.services.calls.clear()
    post.services.faults.append(Refused(429, "Too Many Requests", retry_after=1))
    table.gm.does(talk, "one")
    eventually(lambda: not post.services.faults)
    table.gm.does(talk, "two")

    phone.reads("two")
    refused, again, _ = (at for method, at in post.services.calls if method == "sendMessage")
    assert again - refused >= 1
    assert [one.text for one in phone.messages[-2:]] == ["Galina: one", "Galina: two"]


@pytest.mark.parametrize("text", ["😀" * 5000, "a line\n" * 2000])
def test_a_long_text_is_split_whole(text):
    parts = list(split(text, 4096))
    assert all(len(part.encode("utf-16-le")) <= 2 * 4096 for part in parts)
    assert "".join(parts).replace("\n", "") == text.replace("\n", "")


def test_no_token_reaches_the_log():
    said = f"POST https://api.example/bot{TOKEN}/getMe, `{TOKEN}`, /api/webhooks/{HOOK}"
    written = WithoutTokens().format(logging.makeLogRecord({"msg": said}))
    assert "no_real" not in written


def test_without_a_token_nothing_runs_and_nothing_is_offered(table):
    before = threading.active_count()
    with courier():
        assert threading.active_count() == before
    pages = table.gm.client.get("/account/").text + table.gm.get("settings").text
    assert "Telegram" not in pages
    assert "Discord" not in pages


def test_a_companions_sheet_names_no_mana_or_coins_that_it_lacks(table, post):
    table.gm.does(give_companion, hero(table).key, "bear", "Mishka")
    phone = post.phone(table.owner)
    phone.writes("/sheet")

    own, pet = phone.reads("Mishka").text.split("Mishka")
    assert [(word in own, word in pet) for word in ("mana", "coins")] == [(True, False)] * 2
