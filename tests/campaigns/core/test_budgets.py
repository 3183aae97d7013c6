"""Pages and actions keep to budgets of queries, whatever the table's size, and of weight."""

import gzip
import re
from collections import defaultdict
from pathlib import Path
from posixpath import dirname, join
from types import SimpleNamespace

import pytest
from django.conf import settings
from django.contrib.staticfiles import finders
from django.db import connection
from django.test.utils import CaptureQueriesContext

from campaigns.core.styles import JOINED, joined_stylesheets
from campaigns.live.screens import Screen, render_screens
from characters.party.actions.giving import give_xp
from tests.campaigns.core.kept import commit_at_once
from tests.campaigns.world.lore import page
from tests.combat.fights.arena import Arena, fighter, foe
from tests.leaks import crawl
from tests.sample import sample_table

FIGHT = ("bell", "fight_head", "fight_morale", "fight_turn", "fight_log", "fight_order")
BUDGETS = {
    "home": 23,  # the first page at a number, which finds out what is empty for the others
    "sheet": 7,
    "xp_chart": 8,
    "fight": 6,
    "journal": 9,
    "proposals": 8,
    "bestiary": 9,
    "an attack": 11,
    "an award": 12,
    "an undo": 17,
    "a push": 3,
    "the push of an attack": 2,
}


def costs(table, arena, mira):
    campaign = table.campaign
    screens = [
        Screen(campaign.pk, seat.member.pk, None, "en", FIGHT)
        for seat in (table.gm, table.owner, table.other)
    ]
    attack = {"doing": "attack", "using": arena.weapon("Mira"), "targets": arena["Wolf"].key}
    table.dice(20, 1)
    steps = {
        **{route: lambda route=route: table.gm.get(route) for route in list(BUDGETS)[:7]},
        "sheet": lambda: table.owner.get("sheet", mira.key),
        "an award": lambda: table.gm.post("give_to_party", "xp", sheets=mira.key, amount=1),
        "a push": lambda: render_screens(campaign.pk, screens),
        "an attack": lambda: table.owner.post("take_turn", mira.key, **attack),
        "the push of an attack": lambda: render_screens(campaign.pk, screens),
        "an undo": lambda: table.gm.post("undo", number=campaign.number + 2),
    }
    spent = {}
    for name, step in steps.items():
        with CaptureQueriesContext(connection) as queries:
            assert getattr(step(), "status_code", 200) == 200, name
        spent[name] = sum("SAVEPOINT" not in str(query["sql"]) for query in queries)
    return spent


@pytest.mark.parametrize("size", [1, 12])
def test_queries_stay_within_budget_however_many_fighters_skills_and_entries(
    table, size, monkeypatch
):
    mira = fighter(table, skills={"Sword": 3} | {f"Skill {n}": 3 for n in range(3 * size)})
    for number in range(size):
        fighter(table, f"Hero {number}", player=table.other)
        for _ in range(3):
            table.gm.does(give_xp, [mira.key], 1)
    arena = Arena(table, foe(), foe("Rat", count=size))
    assert table.gm.client
    assert table.owner.client

    commit_at_once(monkeypatch)

    assert costs(table, arena, mira) == BUDGETS


def test_no_page_or_dialog_runs_a_query_for_each_row(db):
    table, repeated = sample_table(), {}
    for number in range(4):
        page(table, f"Ford {number}")

    def get(url, **options):
        statements = defaultdict(set)

        def count(execute, sql, values, *rest):
            statements[sql].add(repr(values))
            return execute(sql, values, *rest)

        with connection.execute_wrapper(count):
            response = table.gm.client.get(url, **options)
        repeated.update({sql: url for sql, asked in statements.items() if len(asked) > 3})
        return response

    crawl(SimpleNamespace(get=get), table.url("home"))

    assert repeated == {}


def test_the_scripts_and_styles_of_a_fight_weigh_under_60_kb(table):
    linked = re.escape(settings.STATIC_URL) + r'([^"]+\.(?:js|css))"'
    names, weight = re.findall(linked, table.owner.get("fight").text), 0
    for name in names:  # which grows by what each script imports
        found = name != JOINED and Path(finders.find(name))
        source = found.read_bytes() if found else joined_stylesheets(settings.STATICFILES_DIRS[0])
        weight += len(gzip.compress(source))
        imports = re.findall(r'(?:from|import) "\./(\S+\.js)"', source.decode())
        names += {join(dirname(name), one) for one in imports} - set(names)

    assert "js/live.js" in names
    assert weight <= 60_000
