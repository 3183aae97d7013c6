"""Who is told what an invention is worth, and what their taps on the advice do."""

import re
from dataclasses import replace
from html import unescape

from campaigns.library.models import LibraryEntry
from campaigns.proposals.actions.proposals import approve, counter_offer, revise_proposal
from campaigns.proposals.models import Proposal, State
from characters.inventions.actions import NEW_THING
from characters.kinds import THING
from characters.rules.mechanics import ChangeNumber, Number
from characters.rules.powers.power import Power
from characters.rules.powers.results import ExtraDamage
from characters.rules.specs import ThingSpec, TraitSpec
from characters.sheets.models import Status
from combat.prices.queries import advice as asking
from combat.prices.queries.panel import draft_digest, sealed
from combat.rules.lineups import at_level
from tests.campaigns.proposals.bargains import dark, proposed, version
from tests.characters.heroes import hero
from tests.characters.rules.figures import d
from tests.combat.fights.arena import fighter
from tests.combat.prices.inventions import PLUS_TWO, STUNNING, four, gift
from tests.magic.casters import in_library


def words(response):
    return " ".join(unescape(re.sub(r"<[^>]+>", " ", response.content.decode())).split())


def first_figure(seat, key):
    """Asks as the panel does, until it has a figure."""
    shown = ""
    for _ in range(60):
        answer = seat.get("price_of_proposal", key, offers_shown=shown)
        if "Playing fights" not in words(answer):
            return words(answer)
        [shown] = re.findall(r'"offers_shown" value="(.*?)"', answer.content.decode()) or [shown]
    raise AssertionError(words(answer))


def question_of(seat, invention, sheet="", *, monkeypatch):
    """Returns all that would be sent to the other process."""
    sent = []
    monkeypatch.setattr(asking, "within", lambda seconds, play, lane: sent.append(play.args[0]))
    asking.appraise(seat.viewer, invention, sheet)
    return sent[0]


def test_the_gm_sees_it_on_this_character_and_the_player_on_a_typical_one(table):
    key = proposed(table, fighter(table, level=1), gift(PLUS_TWO))

    gms, players = first_figure(table.gm, key), first_figure(table.owner, key)

    assert "In a fight, worth about" in gms
    assert "Mira fought beside the party." in gms
    assert "It would cost 0 points" in gms
    assert "A typical warrior of level 1 had it." in players


def test_words_alone_are_answered_at_once_and_named(table):
    answer = table.gm.get("price_of_proposal", proposed(table, hero(table), dark()))

    assert "It cannot be weighed" in words(answer)
    assert "never willingly enters the dark" in words(answer).lower()
    assert "HX-Trigger-After-Settle" not in answer


def test_an_empty_draft_and_a_decided_proposal_show_no_panel(table):
    key = proposed(table, fighter(table), gift(PLUS_TWO))
    table.gm.does(approve, key, version(key))

    assert words(table.gm.get("price_of_proposal", key)) == ""
    assert words(table.owner.post("price_of_draft", "trait", name="Brave")) == ""


def test_a_players_figure_rests_on_nothing_of_the_gms(table, monkeypatch):
    mira, charm = fighter(table), ThingSpec("Charm", mechanics=(ChangeNumber(Number.AC, 1),))
    before = question_of(table.owner, charm, mira.key, monkeypatch=monkeypatch)
    curse = Power(then=(ExtraDamage(d("9d6")),), secret=True)

    fighter(table, "Boris", player=table.other)
    in_library(table, THING, replace(charm, name="Hidden charm", price=9), hidden=True)
    LibraryEntry.objects.filter(kind="creature").delete()
    cursed = replace(charm, mechanics=(*charm.mechanics, curse))

    assert question_of(table.owner, cursed, mira.key, monkeypatch=monkeypatch) == before
    gms = question_of(table.gm, cursed, mira.key, monkeypatch=monkeypatch)
    assert (gms.invention, len(gms.party), len(gms.things)) == (cursed, 2, len(before.things) + 1)


def test_a_player_is_not_offered_a_version_that_holds_the_gms_secret(table):
    charm = ThingSpec("Charm", mechanics=(ChangeNumber(Number.AC, 1),))
    key = proposed(table, fighter(table), charm, NEW_THING)
    secret = Power(then=(ExtraDamage(d("9d6")),), secret=True, name="MARKER")
    table.gm.does(counter_offer, key, version(key), replace(charm, mechanics=(secret,)))

    assert "It cannot be weighed" in first_figure(table.owner, key)
    assert "In a fight, worth" in first_figure(table.gm, key)


def test_a_character_with_no_weapon_yet_is_stood_in_for(table, monkeypatch):
    unfinished = hero(table, status=Status.DRAFT)

    question = question_of(table.gm, STUNNING, unfinished.key, monkeypatch=monkeypatch)

    assert question.party == four(0)


def test_an_offer_answers_only_the_version_that_was_priced(table):
    key = proposed(table, fighter(table), STUNNING)
    offer = {"version": sealed("trait", dark(1)), "seen": version(key)}
    table.owner.does(revise_proposal, key, version(key), replace(STUNNING, price=()))

    stale = table.gm.post("counter_at_a_price", key, **offer)
    forged = table.gm.post("counter_at_a_price", key, version="x:y", seen=version(key))
    assert "A new version has come" in words(stale)
    assert "out of date" in words(forged)
    assert Proposal.objects.get(key=key).state == State.PENDING

    table.gm.post("counter_at_a_price", key, **offer | {"seen": version(key)})
    assert Proposal.objects.get(key=key).state == State.COUNTERED


def test_an_offered_version_does_not_overwrite_a_later_edit(table):
    offer = {"version": sealed("trait", dark(1)), "based_on": draft_digest(TraitSpec("Brave"))}

    taken = table.owner.post("take_version", "trait", name="Braver", **offer)
    late = table.owner.post("take_version", "trait", **offer, **{"price-wisdom": -1})

    assert 'value="Braver"' in taken.content.decode()
    assert "never willingly enters the dark" in taken.content.decode()
    assert "The form has changed" in words(late)


def test_a_character_at_another_level_has_the_hp_of_mean_rolls(table):
    veteran = fighter(table, hp=30, level=4).value

    levels = [at_level(veteran, level, table.campaign.house_rules) for level in (0, 4, 6)]

    assert [(one.build.level, one.hp) for one in levels] == [(0, 16), (4, 30), (6, 37)]


def test_the_balance_shows_who_carries_the_party(table):
    fighter(table, "Mira", hp=30, ac=17, stats={"strength": 18})
    hero(table, "Pip", player=table.other, hp=5)
    ask = {"headers": {"HX-Request": "true"}}

    while "HX-Trigger-After-Settle" in (answer := table.gm.client.get(table.url("balance"), **ask)):
        pass

    shares = {name: int(n) for name, n in re.findall(r"(Mira|Pip) (\d+)%", words(answer))}
    assert shares["Mira"] > 75
    assert 99 <= shares["Mira"] + shares["Pip"] <= 101
