"""Talk that is noticed: the bell, voices, emphasis and links."""

import pytest

from campaigns.journal.actions.talk import talk
from campaigns.rules.refusals import NotAllowed, Refusal
from tests.campaigns.world.lore import page
from tests.characters.heroes import hero
from tests.characters.trade.shops import shop
from tests.combat.fights.arena import Arena, foe


def test_the_bell_counts_what_each_may_read_until_they_have(table):
    whisper = table.gm.does(talk, "/w Oleg hush")
    table.owner.does(talk, "aloud")
    table.owner.does(talk, "/r d20")

    assert "1 whisper for you" in table.owner.region("bell")
    assert "message" not in table.owner.region("bell")
    assert "1 new message" in table.other.region("bell")
    assert "whisper" not in table.other.region("bell")

    table.owner.post("read_talk", numbers=[whisper.number])
    assert table.owner.region("bell") == ""


def test_reading_on_one_page_clears_the_bell_on_another(table, listen, monkeypatch):
    monkeypatch.setattr("campaigns.live.hub.HEARTBEAT", 3600)
    entry = table.gm.does(talk, "aloud")
    other_page = listen(table.owner, "bell")
    assert other_page.regions["bell"]
    table.owner.post("read_talk", numbers=[entry.number])
    while other_page.regions["bell"]:  # It times out if no frame comes.
        other_page.number = -1
        other_page.until(entry.number)


def test_a_player_speaks_only_as_their_own_and_the_gm_as_anyone(table):
    hero(table)
    table.owner.does(talk, "Hail", voice="mira")
    assert table.last_line == "Mira (Oleg): Hail"
    with pytest.raises(NotAllowed):
        table.other.does(talk, "Hail", voice="Mira")
    table.gm.does(talk, "Grr", voice="A wolf")
    assert "emblems/wolf.svg" in table.other.region("talk")


def test_no_hidden_creature_or_shut_shop_is_offered_as_a_voice(table):
    hero(table)
    shop(table, "Fence", is_open=False)
    shop(table, "Pedlar")
    Arena(table, foe(), foe("Lurker", hidden=True))
    offered = table.gm.get("choose_voice").text
    assert [name in offered for name in ("Pedlar", "Wolf", "Fence", "Lurker")] == [
        True,
        True,
        False,
        False,
    ]


def test_talk_takes_emphasis_and_links_and_the_rest_stays_text(table):
    table.owner.does(talk, "1. *go* <i>now</i>\n2*3*4 [[Ford]] [x](javascript:alert(1))")
    shown = table.other.region("talk")
    assert "1. <em>go</em> &lt;i&gt;now&lt;/i&gt;<br>\n2*3*4" in shown
    assert f'href="{table.url("follow_link")}?q=Ford"' in shown
    assert 'href="javascript' not in shown
    with pytest.raises(Refusal, match="Everyone would read"):
        table.gm.does(talk, "[[The traitor|someone]]")


def test_a_link_leads_only_where_its_reader_may_go(table):
    key = page(table, "Vault", readers=[])
    assert key in table.gm.get("follow_link", q="vault").url
    assert "search" in table.owner.get("follow_link", q="vault").url
