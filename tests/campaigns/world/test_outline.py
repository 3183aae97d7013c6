"""An adventure's pages: how they nest, what their links mean, and how they travel."""

import json

import pytest

from campaigns.core.act import Act, Intent
from campaigns.rules.refusals import Refusal
from campaigns.world.models import Page, PageKind
from campaigns.world.outline import Draft, in_order, write_adventure
from campaigns.world.queries import link_resolver
from exchange.archives.container import zipped
from exchange.archives.writing import write_archive
from exchange.envelope import BadFile
from tests.campaigns.world.lore import adventure, page, scene
from tests.exchange.archives.test_archives import files_in, imported


def outline(table, key):
    pages = table.gm.viewer.all(Page)
    return [(one.name, depth) for one, depth in in_order(pages, pages.get(key=key).pk)]


def test_a_name_is_unique_only_within_its_adventure(table):
    barrow, mill = adventure(table), adventure(table, "The mill")
    page(table, "Entrance")
    scene(table, mill)
    entrance = scene(table, barrow)

    with pytest.raises(Refusal, match="already a page"):
        scene(table, entrance, "ENTRANCE")


def test_a_link_resolves_in_its_own_adventure_first_and_in_another_last(table):
    barrow, mill, tower = (adventure(table, name) for name in ("Barrow", "Mill", "Tower"))
    own = {key: scene(table, key) for key in (barrow, mill)} | {tower: page(table, "Entrance")}
    viewer = table.gm.viewer

    for key, meant in own.items():
        resolve = link_resolver(viewer, viewer.get(Page, key).scope)
        assert resolve("entrance") == viewer.url("page", meant)


def test_a_whole_adventure_is_written_in_one_act_with_repeated_names_numbered(table):
    adventure(table)
    member = table.gm.member
    act = Act(member.campaign, member, Intent(member), in_game=False)
    level = Draft("Cellar", children=[Draft("Pit", children=[Draft("Bottom")]), Draft("Pit")])

    top, *rest = write_adventure(act, Draft("The barrow", children=[level, Draft("Roof")]))

    assert (top.name, top.kind) == ("The barrow 2", PageKind.ADVENTURE)
    expected = [("Cellar", 1), ("Pit", 2), ("Bottom", 3), ("Pit 2", 2), ("Roof", 1)]
    assert outline(table, top.key) == expected
    assert [one.name for one in rest] == [name for name, _ in expected]


def test_an_outline_survives_the_archive(table):
    barrow = adventure(table)
    scene(table, scene(table, barrow), "Pit")
    scene(table, barrow, "Roof")

    copy = imported(write_archive(table.gm.viewer))

    assert outline(copy, barrow) == [("Entrance", 1), ("Pit", 2), ("Roof", 1)]


@pytest.mark.parametrize("column", ["parent", "adventure"])
def test_an_archive_in_which_a_page_holds_itself_is_refused(table, column):
    scene(table, adventure(table))
    files = files_in(write_archive(table.gm.viewer))
    top, inner = map(json.loads, files["tables/campaigns.page.jsonl"].splitlines())
    rows = (top, inner | {column: inner["key"]})
    files["tables/campaigns.page.jsonl"] = "".join(f"{json.dumps(r)}\n" for r in rows).encode()

    with pytest.raises(BadFile, match="damaged"):
        imported(zipped((name, [content]) for name, content in files.items()))
