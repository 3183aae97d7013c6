"""A bundle comes into a campaign whole, and its links mean there what they meant at home."""

from dataclasses import replace

import pytest

from adventures.bundles.actions import bring_in
from adventures.bundles.bundle import Bundle
from campaigns.core.disk import pictures_folder
from campaigns.library.kinds import KINDS, starter_set
from campaigns.library.models import LibraryEntry
from campaigns.pictures.storage import read_picture
from campaigns.rules.refusals import NotAllowed, Refusal
from campaigns.world.models import Illustration, Page
from characters.trade.models import Merchant, Ware
from tests.campaigns.world.lore import page, photo
from tests.cast import Table


def entry(kind, key, name, **spec):
    return {"kind": kind, "key": key, "spec": {"name": name, **spec}}


def barrow(*, cost=1, notes="2d4 [[Wight]] guard a [[Dewstone]]. [[Hob]] waits.", **more):
    scenes = [{"name": "Hall", "text": "Cold air.", "secret": notes, "pages": [{"name": "Pit"}]}]
    entries = [
        entry("spell", "chill", "Grave chill", cost=cost, analogues=["frost"]),
        entry("spell", "frost", "Grave frost", analogues=["chill"]),
        entry("creature", "chill", "Wight", description="chill", hp=9, ac=12, spells=["chill"]),
        entry("encounter", "guard", "The guard", groups=[{"creature": "chill", "count": 2}]),
        entry("thing", "stone", "Dewstone", price=40),
    ]
    hob = {"name": "Hob", "wares": [{"thing": "stone", "quantity": 2}]}
    whole = {"adventure": {"name": "Barrow", "pages": scenes}, "entries": entries}
    return Bundle.model_validate(whole | {"merchants": [hob]} | more)


def held(table, kind, name):
    return KINDS[kind].read(table.gm.viewer.all(LibraryEntry).get(kind=kind, name=name))


def notes(table, key):
    return Page.objects.get(adventure__key=key, name="Hall").secret


def test_everything_arrives_and_none_of_it_is_known_to_the_players(table):
    key = table.gm.does(bring_in, barrow()).result

    assert Page.objects.get(name="Pit").parent.parent.key == key
    ware = Ware.objects.get(merchant__name="Hob")
    assert (ware.spec.name, ware.price, ware.quantity) == ("Dewstone", 40, 2)
    assert table.last_line == "A new adventure: “Barrow”. Pages: 3. New in the library: 5."
    seen = table.owner.viewer
    assert not seen.all(Page)
    assert not seen.all(Merchant)
    assert not seen.all(LibraryEntry).filter(name__in=["Dewstone", "Grave chill", "Wight"])
    assert "Barrow" not in str(table.owner.reads())


def test_what_the_library_has_in_the_same_form_is_not_added_again(table):
    table.gm.does(bring_in, barrow())
    table.gm.does(bring_in, barrow())

    assert table.last_line == "A new adventure: “Barrow 2”. Pages: 3. New in the library: 0."


def test_a_different_namesake_is_numbered_with_all_that_rests_on_it(table):
    table.gm.does(bring_in, barrow())

    key = table.gm.does(bring_in, barrow(cost=5)).result

    chill, frost = (held(table, "spell", name) for name in ("Grave chill 2", "Grave frost 2"))
    wight = held(table, "creature", "Wight 2")
    assert (chill.spec.cost, held(table, "spell", "Grave chill").spec.cost) == (5, 1)
    assert (frost.spec.analogues, wight.spec.spells) == ((chill.key,), (chill.key,))
    assert wight.spec.description == "chill"
    assert held(table, "encounter", "The guard 2").spec.groups[0].creature == wight.key
    assert "2d4 [[Wight 2" in notes(table, key)
    assert "[[Dewstone]]. [[Hob 2" in notes(table, key)
    table.gm.does(bring_in, barrow(cost=5))
    assert table.last_line.endswith("New in the library: 0.")


def test_the_gm_may_keep_their_own_namesakes(table):
    table.gm.does(bring_in, barrow())

    key = table.gm.does(bring_in, barrow(cost=5), keep_own=True).result

    assert table.last_line.endswith("New in the library: 0.")
    assert notes(table, key) == barrow().adventure.pages[0].secret
    assert Merchant.objects.count() == 1


def test_a_page_of_the_campaign_does_not_catch_a_link_to_a_new_entry(table):
    page(table, "Dewstone")

    key = table.gm.does(bring_in, barrow()).result

    assert "[[Dewstone 2" in notes(table, key)
    assert Ware.objects.get().origin.key == held(table, "thing", "Dewstone 2").key


def test_the_starter_set_in_another_language_is_the_campaigns_own(db):
    table = Table("ru")
    english, russian = (starter_set(KINDS["thing"], one) for one in ("en", "ru"))
    key, sword = next((key, spec) for key, spec in english.items() if spec.skill)
    skill = next(i for i in starter_set(KINDS["skill"], "en").items() if i[1].name == sword.skill)
    entries = [
        {"kind": "thing", "key": key, "spec": sword},
        {"kind": "skill", "key": skill[0], "spec": skill[1]},
        {"kind": "thing", "key": "fang", "spec": replace(sword, name="Fang")},
    ]

    made = table.gm.does(bring_in, barrow(notes=f"[[{sword.name}]]", entries=entries, merchants=[]))

    assert table.last_line.endswith("New in the library: 1.")
    assert held(table, "thing", "Fang").spec.skill == russian[key].skill
    assert notes(table, made.result).startswith(f"[[{russian[key].name}")


def test_a_missing_entry_comes_from_the_starter_set_or_is_refused(table):
    key, spec = next(iter(starter_set(KINDS["creature"], "en").items()))
    LibraryEntry.objects.filter(kind="creature", key=key).delete()

    def ambush(creature):
        return Bundle(entries=[entry("encounter", "a", "Ambush", groups=[{"creature": creature}])])

    with pytest.raises(Refusal, match="“Ambush” needs an entry"):
        table.gm.does(bring_in, ambush("nobody"))
    table.gm.does(bring_in, ambush(key))
    assert held(table, "creature", spec.name).key == key
    with pytest.raises(Refusal, match="nothing new"):
        table.gm.does(bring_in, ambush(key))


def test_a_late_refusal_leaves_neither_rows_nor_pictures(table):
    page(table, "Dewstone")
    pictured = {
        "merchants": [{"name": "Hob", "picture": "hob"}],
        "pictures": {"hob": read_picture(photo().read())},
    }

    with pytest.raises(Refusal, match="“Hall” would pass 20000"):
        table.gm.does(bring_in, barrow(notes="[[Dewstone]]".ljust(20_000, "."), **pictured))

    assert not Merchant.objects.exists()
    assert not Illustration.objects.exists()
    assert not list(pictures_folder(table.key).glob("*"))


def test_only_the_gm_brings_one_in(table):
    with pytest.raises(NotAllowed):
        table.owner.does(bring_in, barrow())
