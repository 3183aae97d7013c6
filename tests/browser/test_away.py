"""Reaching a player who is not looking: talk, a deed chosen ahead, and Telegram."""

import re
from datetime import timedelta
from functools import partial

from django.utils import timezone

from campaigns.journal.actions.talk import talk
from campaigns.journal.models import Entry
from campaigns.members.models.members import Member
from combat.fights.actions.fights import end_fight
from combat.fights.models import FoesShown
from notices.post.models import Letter
from tests.browser.screens import LAPTOP, expect, faults_of
from tests.campaigns.world.lore import page
from tests.combat.fights.arena import Arena, fighter, foe
from tests.notices.services import Phone, Refused, eventually


def seen(page):
    assert not faults_of(page)


def test_a_whisper_rings_on_the_sheet_until_it_is_read_there(table, browse):
    mira = fighter(table)
    page(table, "The ford")
    phone = browse(table.owner, "sheet", mira.key)
    table.gm.does(talk, "/w Oleg *Meet* me at [[The ford]]", voice="Old troll")
    expect(phone).to_have_title(re.compile(r"^\(1\) Mira"))
    phone.reload()
    expect(phone.locator(".bell .badge")).to_have_text("1")

    phone.get_by_role("button", name="Talk").click()
    expect(phone.locator("#said em")).to_have_text("Meet")
    expect(phone.locator("#said")).to_contain_text("Old troll (Galina) whispers")
    expect(phone).to_have_title(re.compile(r"^Mira"))

    phone.get_by_text("Dice and whispers").click()
    phone.get_by_label("Speaking as").select_option("Mira")
    box = phone.get_by_label("Message or roll")
    box.fill("Coming.")
    phone.get_by_role("button", name="New line").click()
    box.press_sequentially("Wait.")
    seen(phone)
    box.press("Enter")
    expect(phone.locator("#said br")).to_have_count(1)
    assert table.last_line == "Mira (Oleg): Coming.\nWait."
    phone.get_by_role("link", name="The ford").click()
    expect(phone.get_by_role("heading", name="The ford")).to_be_visible()


def test_a_whisper_stays_a_whisper_from_the_table_to_the_sheet(table, browse):
    fighter(table)
    phone = browse(table.owner)
    phone.get_by_text("Dice and whispers").click()
    expect(phone.get_by_label("Speaking as")).to_be_visible()
    phone.get_by_role("radio", name="GM only").check()
    phone.get_by_role("link", name="Character", exact=True).click()
    phone.get_by_role("button", name="Talk").click()
    phone.get_by_label("Message or roll").fill("I pocket the ring")
    phone.keyboard.press("Enter")
    expect(phone.locator("#said")).to_contain_text("for the GM alone: I pocket the ring")


def test_the_journal_marks_what_is_new_and_talk_in_sight_is_read(table, browse):
    table.gm.does(talk, "before")
    Entry.objects.update(at=timezone.now() - timedelta(hours=2))
    Member.objects.update(seen=timezone.now() - timedelta(hours=1))
    table.gm.does(talk, "meanwhile")
    laptop = browse(table.owner, size=LAPTOP)
    table.gm.does(talk, "after")

    expect(laptop.get_by_text("Galina: after")).to_be_visible()
    expect(laptop.locator("li:has(.missed)")).to_have_text([re.compile("meanwhile")])
    expect(laptop.locator("[data-unread]")).to_have_count(0)
    seen(laptop)


def test_a_deed_chosen_ahead_is_played_or_handed_back(table, browse, live):
    fighter(table, "Bran", player=table.other)
    fighter(table)
    arena = Arena(table, foe("Rat", hp=1), foe(hp=50))
    phone = browse(table.owner, "fight")

    def choose(target):
        phone.get_by_role("button", name="Choose ahead").click()
        phone.locator("#dialog").get_by_role("radio", name=target).check()
        seen(phone)
        phone.get_by_role("button", name="Attack on my turn").click()
        expect(phone.get_by_text(f"Sword → {target}")).to_be_visible()
        seen(phone)

    choose("Rat")
    table.dice(19, 4)
    blow = {"doing": "attack", "using": arena.weapon("Bran"), "targets": arena["Rat"].key}
    live.run(partial(table.other.post, "take_turn", arena["Bran"].key, **blow))
    expect(phone.get_by_role("status").filter(has_text="Rat has fallen")).to_be_visible()
    seen(phone)
    phone.get_by_role("button", name="Pass").click()
    choose("Wolf")
    table.dice(19, 5)
    for _ in range(2):
        live.run(
            partial(table.gm.post, "next_turn", acting=arena.now.battle.acting, round=arena.turn[0])
        )

    expect(phone.get_by_role("button", name="Choose ahead")).to_be_visible()
    assert (arena["Wolf"].hp, arena.turn) == (45, (2, "Wolf"))


def test_a_fight_by_browser_and_telegram_outlasts_a_restart_and_errors(table, browse, post):
    fighter(table, hp=40)
    fighter(table, "Bran", player=table.other, hp=40)
    account = browse(table.other)
    account.goto(account.url.split("/c/")[0] + "/account/")
    account.get_by_role("button", name="Link Telegram").click()
    away = Phone(post.services, 77)
    link = account.get_by_role("link", name="Open in Telegram").get_attribute("href")
    seen(account)
    away.opens(link)
    expect(account.get_by_text("Linked to Anna.")).to_be_visible()
    seen(account)
    account.close()
    Member.objects.update(seen=None)
    phone, group = browse(table.owner, "fight"), post.group()
    arena = Arena(table, foe(hp=24), foe("xyzzy-lurker", hidden=True), shown=FoesShown.WORDS)
    table.dice(*[19, 4] * 6)

    def mira_attacks(round):
        expect(phone.locator(f"[data-my-turn$='-{round}']")).to_be_visible()
        phone.get_by_role("button", name="Attack", exact=True).click()
        eventually(lambda: arena.turn == (round, "Bran"))

    def foes_act():
        eventually(lambda: arena.turn[1] == "Wolf")
        arena.attacks("Wolf", "Bran", dice=[19, 2])
        arena.attacks("xyzzy-lurker", "Mira", dice=[2])

    # The API is in trouble, and the server restarts with the turn still unsent.
    post.services.faults.extend([None, Refused(500, "Oops"), Refused(429, "Slow", retry_after=1)])
    mira_attacks(1)
    eventually(lambda: not post.services.faults)
    post.stop()
    assert Letter.objects.filter(message=None).exclude(mark="").exists()
    post.start()
    first = away.button("⚔ Wolf")
    taps = away.presses(*first), away.presses(*first)
    assert [bool(away.alert(one)) for one in taps] == [False, True]
    foes_act()

    # A tap is made while the server is stopped, and the API is down as it starts.
    mira_attacks(2)
    away.reads("round 2")
    assert away.alert(away.presses(*first))
    post.stop()
    away.presses(*away.button("⚔ Wolf"))
    post.services.is_down = True
    post.start()
    table.gm.does(talk, "/w Polina Look behind you")
    post.services.is_down = False
    foes_act()

    mira_attacks(3)
    away.reads("round 3")
    away.taps("⚔ Wolf")
    assert arena["Wolf"].hp == 0
    table.gm.does(end_fight)
    post.settle()
    post.settle()

    assert Entry.objects.filter(actor=table.other.member, action="combat.take_turn").count() == 3
    assert away.text.count("Your turn: Bran") == 3
    assert away.text.count("Look behind you") == 1
    for chat in (away, group):
        blows = [chat.text.count(f"{one} attacks") for one in ("Mira", "Bran", "Wolf")]
        assert blows == [3, 3, 2]
    assert "Look behind you" not in group.text
    assert "xyzzy" not in "".join(post.services.everything)
    assert not any(message.buttons for message in away.messages)
