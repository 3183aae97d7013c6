"""What is kept between requests to save time never shows one of them another's state."""

import httpx
import pytest
from django.db import InternalError, connection, transaction
from django.utils import translation

from campaigns.core.act import Act, Intent
from campaigns.core.models import Campaign
from campaigns.core.viewer import snapshot
from campaigns.journal.actions.talk import talk
from campaigns.journal.models import Entry
from campaigns.live.cache import Handover, advance
from campaigns.live.fragments import fragment
from campaigns.live.screens import Screen, render_screens
from campaigns.members.actions.members import remove_member
from campaigns.rules.refusals import NotFound
from characters.sheets.scenes import playing
from combat.fights.actions.turns import next_turn
from tests.campaigns.core.kept import assert_kept_as_stored, commit_at_once
from tests.cast import Table
from tests.combat.fights.arena import Arena, fighter, foe


def an_act(table):
    return Act(table.campaign, table.gm.member, Intent(table.gm.member), in_game=True)


def test_a_fragment_keeps_to_its_own_campaign_and_language(table):
    other = Table(names=("Ada", "Boris", "Vera"))

    def tools(at, language):
        with translation.override(language):
            return fragment(at.gm.viewer_in(language), "combat/fights/parts.html#actions")

    assert table.key in tools(table, "en")
    assert table.key not in tools(other, "en")
    assert "Start a fight" in tools(table, "en")
    assert "Start a fight" not in tools(table, "ru")


def test_a_write_after_a_handover_voids_it(table):
    fighter(table)
    Arena(table, foe())
    act = an_act(table)
    with playing(act) as now:
        pass
    assert act.handed_over

    act.change(next(iter(now.rows.values())), coins=7)

    assert not act.handed_over


def test_a_handover_that_a_later_action_has_overtaken_is_ignored(table):
    fighter(table)
    arena = Arena(table, foe(hp=12))
    act = an_act(table)
    with playing(act):
        advance(table.campaign.pk, Handover(Entry.objects.latest("pk"), act.handed_over, ()))
    arena.attacks("Mira", "Wolf", dice=[20, 5])
    screen = Screen(table.campaign.pk, table.gm.member.pk, None, "en", ("fight_order",))

    moment = render_screens(screen.campaign, [screen])

    assert "<b>7</b>" in moment.regions[screen]["fight_order"]


def test_an_action_that_fails_leaves_the_kept_fight_as_it_was(table, monkeypatch):
    commit_at_once(monkeypatch)
    fighter(table)
    arena = Arena(table, foe(hp=12))
    next_turn(Intent(table.gm.member), arena["Mira"].key, 1)
    wolf = arena["Wolf"]

    with transaction.atomic():
        act = an_act(table)
        with playing(act) as now:
            act.change(now.rows[wolf.key], coins=7)
        transaction.set_rollback(True)

    assert assert_kept_as_stored(table.campaign)["fights"]


def test_a_seat_that_was_read_before_its_removal_cannot_act(table):
    by = Intent(table.owner.member, read_at=table.campaign.number)
    table.gm.does(remove_member, by.member.key)

    with pytest.raises(NotFound):
        talk(by, "Still here")


def test_a_snapshot_refuses_writes_and_leaves_its_connection_as_it_was(transactional_db, table):
    with pytest.raises(InternalError, match="read-only"), snapshot():
        Campaign.objects.update(name="Written")

    with snapshot(), connection.cursor() as cursor:
        assert cursor.execute("SHOW transaction_isolation").fetchone() == ("repeatable read",)
    table.gm.post("rename_campaign", name="Renamed")
    assert table.campaign.name == "Renamed"


def test_a_thread_forgets_the_language_of_its_last_request(live):
    def sign_in_page(language):
        asked = {"Accept-Language": language}
        return httpx.get(f"{live.url}/sign-in/", headers=asked, trust_env=False).text

    for language in ("ru", "en", "ru", "en"):
        assert f'<html lang="{language}">' in sign_in_page(language)
