"""Pictures of creatures, things and merchants: who gets them, how large, and their keeping."""

from io import BytesIO
from pathlib import PurePath

import pytest
from django.core.files.storage import default_storage
from django.test import Client
from PIL import Image

from campaigns.accounts.actions import accounts
from campaigns.library.models import LibraryEntry
from characters.party.actions.giving import give_things
from characters.trade.actions import merchants
from characters.trade.models import Merchant
from combat.fights.actions.fighters import reveal_fighter
from combat.fights.models import FoesShown
from combat.rules.encounters import Group
from exchange.archives.players_copy import write_players_copy
from exchange.archives.writing import write_archive
from tests.campaigns.quotas.test_quotas import limit, speckles
from tests.cast import PASSWORD, Seat, Table
from tests.characters.heroes import hero, photo
from tests.combat.fights.arena import Arena, fighter
from tests.exchange.archives.test_archives import files_in, imported


def address(table, file):
    return table.url("face", PurePath(file.name).stem)


def entry(table, kind, key):
    return LibraryEntry.objects.get(campaign=table.campaign, kind=kind, key=key)


def pictured(table, kind, key, size=(60, 40)):
    table.gm.post("set_entry_picture", kind, key, picture=photo(size))
    return address(table, entry(table, kind, key).picture)


def pictured_merchant(table):
    key = table.gm.does(merchants.add_merchant, "Agafya").result
    table.gm.post("set_merchant_picture", key, picture=photo())
    return key, address(table, Merchant.objects.get(key=key).picture)


def television(table):
    link, client = table.watching_link(), Client()
    client.get(table.url("tv", link.token))
    return client, link


def serves(client, url):
    return client.get(url).get("Content-Type") == "image/webp"


@pytest.mark.parametrize("shown", [FoesShown.NUMBERS, FoesShown.NOTHING])
def test_a_creatures_picture_is_as_secret_as_the_creature(table, shown):
    fighter(table)
    url, (tv, _) = pictured(table, "creature", "troll"), television(table)

    def known():
        sent = url in table.owner.get("fight").text
        return sent, serves(table.owner.client, url), serves(tv, url)

    arena = Arena(table, groups=[Group("wolf"), Group("troll", hidden=True)], shown=shown)
    assert known() == (False, False, False)
    assert url in table.gm.get("fight").text
    assert serves(table.gm.client, url)

    table.gm.does(reveal_fighter, arena["Marsh troll"].key)
    assert known() == (True, True, True)


def test_the_tv_gets_pictures_only_of_its_own_campaign_and_while_its_link_holds(table):
    other = Table(names=("Ada", "Boris", "Vera"))
    own, foreign = pictured(table, "thing", "sword"), pictured(other, "thing", "sword")
    tv, link = television(table)
    tv.cookies["watching"] = link.token  # as if it were sent to every address

    assert (serves(tv, own), serves(tv, foreign)) == (True, False)
    link.delete()
    assert not serves(tv, own)


def test_a_hidden_things_picture_is_seen_once_a_character_has_it(table):
    mira, url = hero(table), pictured(table, "thing", "sword")
    table.gm.post("hide_entry", "thing", "sword", on="1")
    assert not serves(table.owner.client, url)

    table.gm.does(give_things, [mira.key], "sword")

    assert url in table.owner.get("sheet", mira.key).text
    assert serves(table.owner.client, url)


def test_a_merchant_and_their_wares_are_seen_only_while_the_shop_is_open(table):
    (key, url), ware = pictured_merchant(table), pictured(table, "thing", "sword")
    table.gm.post("hide_entry", "thing", "sword", on="1")
    table.gm.does(merchants.stock_things, key, ("sword",))
    assert not serves(table.owner.client, url)
    assert not serves(table.owner.client, ware)

    table.gm.does(merchants.open_merchant, key)

    for one in (url, ware):
        assert one in table.owner.get("merchant", key).text
        assert serves(table.owner.client, one)


def test_undoing_a_merchants_removal_brings_back_the_picture(table):
    key, url = pictured_merchant(table)
    table.gm.does(merchants.remove_merchant, key)

    table.gm.undoes()

    assert serves(table.gm.client, url)


@pytest.mark.parametrize(
    ("width", "size"), [("96", (96, 96)), ("960", (720, 720)), ("97", (1440, 720))]
)
def test_a_picture_is_sent_in_the_size_that_is_asked_for(table, width, size):
    url = pictured(table, "creature", "wolf", (3000, 1500))

    sent = table.gm.client.get(url, {"w": width}).content

    assert Image.open(BytesIO(sent)).size == size


def test_a_new_picture_discards_the_old(table, django_capture_on_commit_callbacks):
    pictured(table, "creature", "wolf")
    old = entry(table, "creature", "wolf").picture.name

    with django_capture_on_commit_callbacks(execute=True):
        new = pictured(table, "creature", "wolf")

    assert not default_storage.exists(old)
    assert new in table.gm.get("bestiary").text


def test_a_kind_that_has_no_face_takes_no_picture(table):
    answer = table.gm.post("set_entry_picture", "race", "dwarf", picture=photo())

    assert "Only creatures and things" in answer.text
    assert not entry(table, "race", "dwarf").picture


def test_pictures_count_towards_the_quota(table):
    limit(Seat(table, accounts.register("Hanna", PASSWORD, "", is_host=True)), megabytes_each=1)
    table.gm.post("set_entry_picture", "creature", "wolf", picture=speckles())

    answer = table.gm.post("set_entry_picture", "creature", "troll", picture=speckles())

    assert "may store 1 MB" in answer.text
    assert not entry(table, "creature", "troll").picture


def test_the_archive_holds_them_and_a_players_copy_no_secret_one(table):
    pictured(table, "creature", "troll")
    pictured_merchant(table)

    copy = imported(write_archive(table.gm.viewer))

    merchant = Merchant.objects.get(campaign=copy.campaign)
    for file in (entry(copy, "creature", "troll").picture, merchant.picture):
        assert serves(copy.gm.client, address(copy, file))
    players = files_in(write_players_copy(table.owner.viewer))
    assert not any(name.endswith(".webp") for name in players)
