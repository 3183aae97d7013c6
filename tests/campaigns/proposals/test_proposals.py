"""Approval: nothing counts before it, and it applies exactly the version that was seen."""

import pytest

from campaigns.library.queries.entries import listed
from campaigns.proposals.actions import proposals
from campaigns.proposals.actions.inventions import ask_for_entry, invent, save_draft
from campaigns.proposals.models import Proposal, State
from campaigns.rules.refusals import NotFound, Refusal, Stale
from characters.creation.actions import steps
from characters.inventions.actions import NEW_RACE, NEW_THING, NEW_TRAIT
from characters.kinds import TRAIT
from characters.rules.mechanics import ChangeStat, GrantSkill, Words
from characters.rules.specs import RaceSpec, ThingKind, ThingSpec, TraitSpec
from characters.rules.stats import Stat
from tests.campaigns.core.forms import as_sent
from tests.campaigns.proposals.bargains import dark, proposed, version
from tests.characters.creation.drafts import rolled, row
from tests.characters.heroes import fresh, hero, numbers
from tests.combat.fights.arena import d


def strength(sheet):
    return numbers(sheet).score(Stat.STR)


def approve(table, key):
    table.gm.does(proposals.approve, key, version(key))


def test_e08_a_flaw_earns_its_points_only_once_approved(table):
    mira = hero(table)
    key = proposed(table, mira)
    assert strength(mira) == 12

    approve(table, key)

    assert (strength(mira), numbers(mira).attacks[0].damage.total) == (15, 1)
    assert dark() in [entry.spec for entry in listed(table.other.viewer, TRAIT)]


def test_e09_the_knife_thrower_pays_in_strength(table):
    mira = hero(table, stats={"strength": 14}, worn=["throwing-knives"])
    skill, price = (GrantSkill("Knife throwing", 12),), (ChangeStat(Stat.STR, -5),)

    approve(table, proposed(table, mira, TraitSpec("Thrower", "", skill, price)))

    knives = numbers(mira).attacks[0]
    assert (strength(mira), knives.to_hit.total, knives.damage.total) == (9, 4, -1)


def test_e10_an_approved_race_is_open_to_every_player(table):
    traits = tuple(
        TraitSpec(name, mechanics=(Words(name),)) for name in ("Stays under water", "Fears the sun")
    )
    key = table.owner.does(invent, NEW_RACE, RaceSpec("Toad", traits=traits)).result
    draft = rolled(table.other)
    assert "Toad" not in table.other.get("making_step", draft, "race").text

    approve(table, key)
    table.other.does(steps.choose_race, draft, Proposal.objects.get(key=key).entry)

    assert (row(draft).race.spec.traits, strength(row(draft))) == (traits, 12)


def test_a_counter_offer_binds_only_once_accepted(table):
    mira = hero(table)
    key = proposed(table, mira)

    table.gm.does(proposals.counter_offer, key, version(key), dark(1), "One is plenty.")
    assert strength(mira) == 12
    assert "A counter-offer on “Shuns the dark”" in table.owner.region("waiting")
    with pytest.raises(Stale, match="waits for the player"):
        approve(table, key)

    table.owner.does(proposals.accept_counter_offer, key, version(key))
    assert strength(mira) == 13


def test_a_moving_target_is_shown_to_the_gm_and_points_are_granted_once(table):
    mira = hero(table)
    key = proposed(table, mira)
    seen = version(key)
    table.owner.does(proposals.revise_proposal, key, seen, dark(6))

    refused = table.gm.post("approve", key, seen=seen)
    assert (refused.status_code, strength(mira)) == (409, 12)
    assert "<del>Strength +3</del>" in table.gm.get("proposal", key).text.replace("STR", "Strength")

    clicks = [table.gm.post("approve", key, seen=version(key)).status_code for _ in "12"]
    assert (clicks, strength(mira)) == ([200, 409], 18)


def test_one_thread_runs_through_changes_asked_a_revision_and_a_rejection(table):
    mira = hero(table)
    key = proposed(table, mira)

    table.gm.does(proposals.ask_for_changes, key, version(key), "Too cheap a fear.")
    table.owner.does(proposals.revise_proposal, key, version(key), dark(2), "Two, then?")
    assert table.gm.post("send_back", key, seen=version(key), for_good="1").status_code == 422
    table.gm.does(proposals.reject, key, version(key), "We are never in the dark.")

    thread = table.owner.get("proposal", key).text
    said = [thread.rindex(words) for words in ("Too cheap", "Two, then?", "never in the dark")]
    assert said == sorted(said)
    assert (Proposal.objects.get().state, strength(mira)) == (State.REJECTED, 12)
    assert "Shuns the dark" not in "".join(table.other.reads())


def test_a_withdrawn_proposal_cannot_be_approved(table):
    key = proposed(table, hero(table))

    table.owner.does(proposals.withdraw_proposal, key)

    with pytest.raises(Stale, match="withdrawn"):
        approve(table, key)


def test_a_draft_is_its_authors_alone_until_sent(table):
    key = table.owner.does(save_draft, NEW_TRAIT, dark()).result
    with pytest.raises(NotFound):
        approve(table, key)

    table.owner.does(proposals.revise_proposal, key, version(key), dark())

    assert "1 proposal to decide" in table.gm.region("bell")


def test_a_price_that_takes_a_stat_below_1_is_refused(table):
    with pytest.raises(Refusal, match="none may go below 1"):
        proposed(table, hero(table), dark(-12))


def test_a_name_taken_in_another_case_is_refused_at_its_field(table):
    reply = table.owner.post("send_invention", "race", name="  DWARF ")

    assert reply.status_code == 422
    assert 'data-field="name"' in reply.text


def test_the_inbox_shows_the_sheet_before_and_after_and_the_most_alike(table):
    key = proposed(table, hero(table))

    page = table.gm.get("proposal", key).text

    assert "Mira: before and after" in page
    assert "Most like it in the library" in page


def test_a_player_invents_for_their_only_character_unless_they_say_otherwise(table):
    mira = hero(table)

    assert as_sent(table.owner.get("invent", "trait").text)["sheet"] == mira.key
    assert as_sent(table.gm.get("invent", "trait").text)["sheet"] == ""


def test_an_invented_weapon_reaches_the_pack_on_approval(table):
    mira = hero(table)
    flail = ThingSpec("Eel flail", kind=ThingKind.WEAPON, damage=d("2d4"))
    key = proposed(table, mira, flail, NEW_THING)
    assert not fresh(mira).things

    approve(table, key)

    assert [thing.spec for thing in fresh(mira).things] == [flail]


def test_bargaining_over_a_listed_trait_leaves_the_library_as_it_is(table):
    mira = hero(table)
    before = [entry.spec for entry in listed(table.gm.viewer, TRAIT)]
    key = table.owner.does(ask_for_entry, NEW_TRAIT, "magpie", mira.key).result

    table.gm.does(proposals.counter_offer, key, version(key), dark(1))
    table.owner.does(proposals.accept_counter_offer, key, version(key))

    assert strength(mira) == 13
    assert [entry.spec for entry in listed(table.gm.viewer, TRAIT)] == before
