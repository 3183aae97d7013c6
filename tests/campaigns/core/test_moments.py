"""Moments reach each socket once, and tell it no more than its journal does."""

import json

import pytest

from campaigns.journal.actions.talk import talk
from campaigns.live.moments import BACKLOG
from campaigns.live.outbox import Outbox
from campaigns.live.screens import Screen
from characters.party.actions.giving import give_healing, give_xp
from characters.pauses.actions.pauses import take_levels
from combat.fights.models import FoesShown
from magic.research.actions.verdicts import give_verdict
from magic.rules.research import ResearchOutcome
from magic.rules.specs import SpellSpec
from tests.combat.fights.arena import Arena, d, fighter, foe
from tests.magic.casters import mage, pause, succeeded


@pytest.fixture
def played(table):
    """Returns the cues that a socket has had since it was last asked."""

    def played(socket):
        table.gm.does(talk, "Their frame follows every earlier one.")
        frames, socket.frames = socket.until(table.campaign.number).frames, []
        actions = (one for frame in frames for one in json.loads(frame).get("moments", ()))
        return [cue for action in actions for cue in action]

    return played


@pytest.fixture
def tv(table, listen):
    return listen(None, "fight_tv", url=table.url("guest_poll", table.watching_link().token))


def told(cues):
    return [(cue["kind"], cue.get("amount") or cue.get("dice")) for cue in cues]


def test_a_killing_twenty_plays_on_every_screen_in_its_language(table, listen, tv, played):
    mira = fighter(table)
    arena = Arena(table, foe(hp=3))
    gm, phone = listen(table.gm, "bell"), listen(table.other, "bell", language="ru")

    arena.attacks("Mira", "Wolf", dice=[20, 5])

    wolf = arena["Wolf"].key
    assert (
        played(gm)
        == played(tv)
        == [
            {"kind": "roll", "who": mira.key, "text": "Mira", "dice": [[20, 20]], "tone": "good"},
            {"kind": "triumph", "who": mira.key, "text": "Mira", "title": "A natural 20!"},
            {"kind": "blow", "who": wolf, "amount": 5},
            {"kind": "fall", "who": wolf, "text": "Wolf dies."},
        ]
    )
    assert played(phone)[1]["title"] == "Чистая двадцатка!"


def test_nothing_plays_again_for_a_new_socket_a_poll_or_an_undo(table, listen, played):
    fighter(table)
    arena = Arena(table, foe())
    watching = listen(table.other, "fight_log")
    arena.attacks("Mira", "Wolf", dice=[2])
    assert told(played(watching)) == [("roll", [[20, 2]]), ("miss", None)]

    again = listen(table.other, "fight_log")
    assert "moments" not in table.other.get("poll", regions="fight_log").json()
    table.gm.undoes()

    assert played(watching) == played(again) == []


def test_a_veiled_foe_shows_no_die_no_twenty_no_healing_and_no_faint(table, listen, tv, played):
    fighter(table)
    arena = Arena(table, foe(hp=4), shown=FoesShown.WORDS)
    arena.attacks("Mira", "Wolf", dice=[15, 2])
    played(tv)
    gm = listen(table.gm, "bell")

    arena.attacks("Wolf", "Mira", dice=[20, 3])
    table.gm.does(give_healing, [arena["Wolf"].key], d("2"))

    assert told(played(gm)) == [
        ("roll", [[20, 20]]),
        ("triumph", None),
        ("blow", 3),
        ("healing", 2),
    ]
    assert told(played(tv)) == [("blow", 3)]
    arena.attacks("Mira", "Wolf", dice=[15, 4])
    assert played(tv)[-1]["text"] == "Wolf falls."


def test_of_a_hidden_foe_players_get_only_the_wound(table, tv, played):
    mira = fighter(table)
    arena = Arena(table, foe(hidden=True))
    arena.next()

    arena.attacks("Wolf", "Mira", dice=[20, 3])

    assert played(tv) == [{"kind": "blow", "who": mira.key, "amount": 3}]


def test_a_secret_roll_plays_only_for_its_readers(table, listen, tv, played):
    other, owner, gm = (listen(seat, "bell") for seat in (table.other, table.owner, table.gm))

    table.gm.does(talk, "/r 2d6", table.owner.member.key, dice=[3, 4])

    assert told(played(owner)) == told(played(gm)) == [("roll", [[6, 3], [6, 4]])]
    assert played(other) == played(tv) == []


def test_a_level_and_a_finished_research_are_triumphs(table, tv, played):
    caster = mage(table)
    topic = succeeded(table, caster)
    titles = [cue.get("title") for cue in played(tv)]
    table.gm.does(give_verdict, topic, ResearchOutcome.WISHED, SpellSpec("Ember"), seen=0)
    bran = fighter(table, "Bran", skills={"Sword": 1}, specialty="Sword")
    table.gm.does(give_xp, [bran.key], 1000)
    pause(table)
    table.owner.does(take_levels, bran.key)

    titles += [cue.get("title") for cue in played(tv)]

    assert titles[:4] == [None, "A breakthrough!", "A new spell!", "Level 1!"]


def test_a_socket_that_does_not_read_keeps_only_the_latest_moments():
    outbox = Outbox(Screen(1, None, 1, "en", ()), None)
    for number in range(50):
        outbox.show(number, {}, [f"[{number}]"])

    with pytest.raises(StopIteration) as done:  # a frame is due, so nothing is awaited
        outbox.next_frame().send(None)

    assert json.loads(done.value.value)["moments"] == [[n] for n in range(50 - BACKLOG, 50)]
