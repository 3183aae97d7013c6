"""A player's first evening in the engines of Safari and Firefox, over a home network's HTTP."""

import pytest

from campaigns.proposals.actions.proposals import approve
from campaigns.proposals.models import Proposal
from tests.browser.driven import DrivenVisitor
from tests.browser.engines import firefox, webkit
from tests.browser.network import Network
from tests.browser.screens import PHONE
from tests.campaigns.proposals.bargains import version
from tests.cast import PASSWORD
from tests.characters.creation.drafts import TWELVES
from tests.combat.fights.arena import Arena, foe

HERO = "Мира"
BLOW = "%(attacker)s attacks %(target)s (%(attack)s): %(total)s against AC %(ac)s, %(result)s."
ROOM_UNDER_THE_TARGETS = """[document.querySelector("fieldset > .targets")].map((list) =>
    list.parentElement.getBoundingClientRect().bottom - list.getBoundingClientRect().bottom)[0]"""


@pytest.mark.filterwarnings("ignore:setting remote_server_addr")  # Selenium's own WebKit driver
@pytest.mark.parametrize(("engine", "language"), [(webkit, "ru"), (firefox, "en")])
def test_a_player_joins_fights_and_outlasts_a_lost_connection(
    table, live, tmp_path, engine, language
):
    with Network(live.port) as network, engine(network.port, tmp_path) as driver:
        anna = DrivenVisitor(driver, language)
        driver.get(network.origin + table.url("join", table.invite.token))

        join(anna)
        assert anna.finds("isSecureContext") is False
        anna.waits(lambda: anna.finds("innerWidth") == PHONE["width"], "a phone's width")
        make_a_character(anna, table)
        arena = fight_a_round(anna, table)
        lose_the_connection(anna, arena, network)


def join(anna):
    if anna.language == "ru":
        anna.sends("Русский")
    anna.types("Your name", "Анна")
    anna.types("Password", PASSWORD)
    anna.sends("Join the table")


def make_a_character(anna, table):
    anna.sends("Make a character")
    anna.types("The character's name", HERO)
    anna.sends("Begin")
    table.dice(*TWELVES)
    anna.taps("Roll the stats")
    anna.sends("Next")
    anna.touches("label", "Human")
    anna.sends("Next")
    anna.sends("Next")
    anna.touches("label", "Warrior")
    anna.sends("Next")
    anna.touches("main [type=radio]")
    anna.sends("Next")
    anna.touches("#kit .quiet")
    anna.waits(lambda: anna.finds("document.querySelector('#packed li')"), "the kit")
    anna.sends("Done packing")
    anna.taps("Send to the GM")
    anna.sees("This page will change as soon as the GM decides.")

    key = Proposal.objects.get().key
    table.gm.does(approve, key, version(key))
    anna.sees("Welcome to the party")


def fight_a_round(anna, table):
    anna.sends("Fight")
    anna.has_connection("live")
    anna.finds("window.neverReloaded = true")
    arena = Arena(table, foe(hp=30))

    anna.sees("Target")
    assert anna.finds(ROOM_UNDER_THE_TARGETS) < 1
    table.dice(19, 4)
    anna.taps("verb|Attack")
    anna.sees("26/30")
    arena.attacks("Wolf", HERO, dice=[2])
    sees_the_wolf_miss(anna, arena, 2)
    anna.sees("Round %(round)s", round=2)
    return arena


def lose_the_connection(anna, arena, network):
    network.is_up = False
    anna.has_connection("offline")
    anna.taps("verb|Attack")
    anna.sees("The server did not answer. Try again: it will not count twice.")
    arena.next()
    arena.attacks("Wolf", HERO, dice=[3])
    assert anna.says("Round %(round)s", round=3) not in anna.finds("document.body.innerText")

    network.is_up = True

    sees_the_wolf_miss(anna, arena, 3)
    anna.has_connection("live")
    arena.table.dice(19, 5)
    anna.taps("verb|Attack")
    anna.sees("21/30")
    assert anna.finds("window.neverReloaded")


def sees_the_wolf_miss(anna, arena, roll):
    ac, miss = arena.now.derived(arena[HERO].key).ac.total, anna.says("a miss")
    anna.sees(BLOW, attacker="Wolf", target=HERO, attack="teeth", total=roll, ac=ac, result=miss)
