"""One name however it is typed, and the names that release 1.0 stored."""

import json
import unicodedata
from importlib import import_module

import pytest
from django.apps import apps
from django.contrib.auth.hashers import make_password
from django.db import connection
from django.db.migrations.loader import MigrationLoader
from django.test import Client

from campaigns.accounts.actions import accounts
from campaigns.accounts.models import Person
from campaigns.core.models import Campaign
from campaigns.journal.actions.talk import talk
from campaigns.library.models import LibraryEntry
from campaigns.members.models.members import Member
from campaigns.rules.names import MAX_NAME, fold, tidy, told_apart
from campaigns.rules.refusals import Refusal
from campaigns.world.models import Page
from characters.kinds import THING
from characters.rules.specs import ThingSpec
from characters.sheets.models import Sheet
from exchange.archives.writing import write_archive
from exchange.character_files.file import read_character
from tests.campaigns.world.lore import page
from tests.cast import PASSWORD
from tests.characters.heroes import hero, numbers
from tests.exchange.archives.test_archive_limits import packed
from tests.exchange.archives.test_archives import files_in, imported

BACKWARDS = "\N{RIGHT-TO-LEFT OVERRIDE}"


def signed_in_as(name):
    client = Client()
    client.post("/sign-in/", {"username": name, "password": PASSWORD})
    return int(client.session.get("_auth_user_id", 0))


def key_of_1_0(name):
    return " ".join(unicodedata.normalize("NFC", name).split()).casefold().replace("ё", "е")


def account_of_1_0(name):
    password = make_password(PASSWORD)
    return Person.objects.create(name=name, folded=key_of_1_0(name), password=password).pk


def upgrade_names():
    """Runs the migration on the tables as migrations see them."""
    loader = MigrationLoader(connection)
    (name,) = (name for _, name in loader.disk_migrations if name.endswith("_fold_names_anew"))
    import_module(f"campaigns.migrations.{name}").fold_anew(loader.project_state().apps, None)


@pytest.mark.parametrize("name", ["Мастер №1", "Ｍａｘ²", "ﬁnn…", "D’Arc"])
def test_whoever_registers_can_sign_in(table, name):
    Client().post(table.url("join", table.invite.token), {"name": name, "password": PASSWORD})

    assert signed_in_as(name) == Person.objects.get(name=name).pk


@pytest.mark.parametrize(
    ("laptop", "phone"),
    [
        ("D'Arc", "D’Arc"),
        ("D'Arc", "DʼArc"),
        ('Ivan "Bear"', "Ivan «Bear»"),
        ("Anna - Maria", "Anna — Maria"),
        ("Boris", "Bo\N{ZERO WIDTH SPACE}ris\N{ZERO WIDTH JOINER}"),
    ],
)
def test_a_name_is_one_whatever_the_keyboard(db, laptop, phone):
    person = accounts.register(phone, PASSWORD, "")

    with pytest.raises(Refusal, match="already called"):
        accounts.register(laptop, PASSWORD, "")
    assert signed_in_as(laptop) == signed_in_as(phone) == person.pk


def test_a_name_keeps_the_joiners_that_spell_it_but_is_never_only_those():
    wizard = "🧙\N{ZERO WIDTH JOINER}♀️"

    assert (tidy(wizard), tidy(f"\N{ZERO WIDTH JOINER} {BACKWARDS}")) == (wizard, "")


def test_nothing_typed_turns_the_rest_of_a_line_round(table):
    eve = table.seat(f"Eve{BACKWARDS}")

    eve.does(talk, f"/r d6 door{BACKWARDS}", dice=[4])

    assert eve.member.name == "Eve"
    assert table.gm.reads()[-1] == "Eve rolls 1d6 (door): 4."


def test_every_account_of_1_0_still_signs_in_as_itself(db):
    long = "x" * (MAX_NAME - 1)
    names = ["D’Arc", "D'Arc", "D‘Arc", f"Eve{BACKWARDS}", "Eve", "Eve 2", BACKWARDS]
    names += ["Мастер №1", "Мастер No1", "O’Hara", "O‘Hara", f"{long}'", f"{long}’"]
    people = [account_of_1_0(name) for name in names]

    upgrade_names()

    assert [signed_in_as(name) for name in names] == people
    shown = [Person.objects.get(pk=pk).name for pk in people]
    assert [signed_in_as(name) for name in shown] == people
    assert signed_in_as("o'hara") == people[names.index("O’Hara")]
    assert BACKWARDS not in "".join(shown)


@pytest.fixture
def stored_by_1_0(table):
    """Names that 1.0 kept apart, and names that turn text round, in every kind of place."""
    campaign = table.campaign
    for seat, name in ((table.owner, "D'Arc"), (table.other, "D’Arc")):
        Member.objects.filter(pk=seat.member.pk).update(name=name)
    for price, name in enumerate(("Hag’s eye", "Hag's eye", "Hag's eye 2", f"Ring{BACKWARDS}")):
        stored = THING.codec.dump(ThingSpec(name, price=price))
        columns = {"name": name, "folded": key_of_1_0(name), "stored": stored}
        LibraryEntry.objects.create(campaign=campaign, kind="thing", key=f"hag-{price}", **columns)
    hero(
        table, f"Mira{BACKWARDS}", skills={"Thieves' cant": 3, "Thieves’ cant": 7, "Hag’s lore": 1}
    )
    skills = Sheet._meta.get_field("skills").codec.dump(Sheet.objects.get().skills) | {"v": 1}
    uses = {"v": 1, "value": [["hag’s lore", 2]]}
    with connection.cursor() as cursor:
        cursor.execute(
            "UPDATE characters_sheet SET skills = %s, uses = %s",
            [json.dumps(skills), json.dumps(uses)],
        )
    Campaign.objects.update(name=f"Marches{BACKWARDS}")
    return {"skills": skills, "uses": uses}


def assert_whole(campaign):
    entries = LibraryEntry.objects.filter(campaign=campaign, key__startswith="hag-").order_by("key")
    specs = [THING.read(entry).spec for entry in entries]
    assert [(tidy(spec.name), spec.price) for spec in specs] == [
        ("Hag’s eye", 0),
        ("Hag's eye 3", 1),
        ("Hag's eye 2", 2),
        ("Ring", 3),
    ]
    assert [entry.folded for entry in entries] == [fold(spec.name) for spec in specs]
    seats = Member.objects.filter(campaign=campaign).order_by("pk")
    assert [seat.name for seat in seats] == ["Galina", "D'Arc", "D’Arc 2"]
    mira = Sheet.objects.get(campaign=campaign)
    assert {name: skill.lasting for name, skill in numbers(mira).skills.items()} == {
        "thieves' cant": 3,
        "thieves' cant 2": 7,
        "hag's lore": 1,
    }
    assert mira.value.uses_of("Hag's lore") == 2
    for model in apps.get_app_config("characters").get_models():
        assert BACKWARDS not in "".join(str(row) for row in model.objects.filter(campaign=campaign))
    assert BACKWARDS not in campaign.name + specs[-1].name


def test_a_database_of_1_0_keeps_all_that_now_shares_a_name(table, stored_by_1_0):
    upgrade_names()

    assert_whole(table.campaign)


def test_an_archive_of_1_0_keeps_all_that_now_shares_a_name(table, stored_by_1_0):
    files = files_in(write_archive(table.gm.viewer))
    sheets = "tables/characters.sheet.jsonl"
    files[sheets] = json.dumps(json.loads(files[sheets]) | stored_by_1_0).encode()

    assert_whole(imported(packed(files)).campaign)


def test_a_character_of_1_0_keeps_both_skills_that_now_share_a_name(table):
    mira = hero(table, f"Mira{BACKWARDS}", skills={"Thieves' cant": 3, "Other": 7})
    file = json.loads(
        table.owner.get("export_character", mira.key).text.replace("Other", "Thieves’ cant")
    )
    file["version"] = file["character"]["v"] = 1

    traveller = read_character(json.dumps(file).encode())

    assert [skill.spec.name for skill in traveller.skills] == ["Thieves' cant", "Thieves’ cant 2"]
    assert BACKWARDS not in traveller.name


def test_links_of_1_0_still_tell_their_pages_apart(table):
    straight, curly = page(table, "D'Arc"), page(table, "Other")
    Page.objects.filter(key=curly).update(name="D’Arc")

    shown = table.owner.get(
        "page", page(table, text="[[d'arc|one]] [[d’arc|two]] [[d‘arc|any]]")
    ).text

    assert f'{straight}/" rel="noopener noreferrer">one' in shown
    assert f'{curly}/" rel="noopener noreferrer">two' in shown
    assert ">any</a>" in shown


def test_house_rules_of_1_0_with_two_stats_of_one_name_still_load(table):
    table.house_rules(stat_names=("D'or", "D’or", "", "", ""))

    assert table.owner.get("home").status_code == 200


def test_namesakes_are_numbered_past_the_numbers_in_use():
    assert told_apart(["D'Arc", "d’arc", "D'Arc 2", "D‘Arc"]) == [
        "D'Arc",
        "d’arc 3",
        "D'Arc 2",
        "D‘Arc 4",
    ]
