"""A whole campaign, and one character, going out and coming in."""

import json
from io import BytesIO
from zipfile import ZipFile

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from hypothesis import given, settings
from hypothesis import strategies as st

from campaigns.accounts.actions import accounts
from campaigns.accounts.models import Person
from campaigns.core.act import Intent
from campaigns.core.models import Campaign
from campaigns.journal.queries.entries import undo_stack
from campaigns.members.actions.claims import claim_seat, offer_seat
from campaigns.members.models.claims import Claim
from campaigns.members.models.members import Invite, Member
from campaigns.proposals.actions.proposals import approve
from campaigns.proposals.models import Proposal
from campaigns.rules.names import new_key
from characters.sheets.models import Sheet
from exchange.archives.actions import import_campaign
from exchange.archives.container import zipped
from exchange.archives.writing import write_archive
from exchange.character_files.file import read_character
from exchange.envelope import VERSION, BadFile
from magic.kinds import SPELL
from magic.research.actions.verdicts import give_verdict
from magic.rules.research import ResearchOutcome
from magic.rules.specs import SpellSpec
from tests.campaigns.stage.shown import handout
from tests.campaigns.world.lore import page, picture
from tests.cast import Table
from tests.characters.heroes import fresh, hero, numbers, photo
from tests.magic.casters import in_library, mage, succeeded, topic_of
from tests.sample import sample_table


def files_in(archive):
    with ZipFile(BytesIO(archive)) as opened:
        return {name: opened.read(name) for name in opened.namelist()}


def imported(archive):
    host = accounts.register(f"Host {new_key()}", None, "")
    gm = import_campaign(host, BytesIO(archive), repeat_key="1")
    return Table.around(gm)


@pytest.fixture
def played(db):
    table = sample_table()
    picture(table, page(table, "Map"))
    table.gm.post("set_portrait", Sheet.objects.get(name="Mira").key, picture=photo())
    handout(table, "A letter", readers=[table.owner])
    return table


def test_export_import_and_export_again_gives_the_same_content(played):
    archive = write_archive(played.gm.viewer)

    copy = imported(archive)

    assert files_in(write_archive(copy.gm.viewer)) == files_in(archive)
    assert sum(name.endswith(".webp") for name in files_in(archive)) == 3
    assert all(name in copy.gm.region("scene") for name in ("The last crossroads", "A letter"))
    assert copy.gm.reads() == played.gm.reads()
    assert "Ambush wyvern" in copy.gm.get("fight").text
    assert not undo_stack(copy.campaign)


def test_an_archive_holds_no_password_or_token(table):
    table.watching_link()

    whole = b"".join(files_in(write_archive(table.gm.viewer)).values()).decode()

    secrets = [*Person.objects.values_list("password"), *Invite.objects.values_list("token")]
    assert [secret for (secret,) in secrets if secret in whole] == []


def test_a_player_claims_their_seat_and_with_it_their_character(table):
    hero(table)
    copy = imported(write_archive(table.gm.viewer))
    seat = Member.objects.get(campaign=copy.campaign, name="Oleg")
    token = Claim.objects.get(key=offer_seat(Intent(copy.gm.member), seat.key).result).token

    claim_seat(table.outsider.person, token)

    assert "Mira" in table.outsider.client.get(copy.url("my_sheet"), follow=True).text
    assert table.owner.get("claim_seat", token).status_code == 404


def test_a_newer_archive_and_a_players_copy_are_refused_clearly(table):
    files = files_in(write_archive(table.gm.viewer))
    files["manifest.json"] = json.dumps(
        json.loads(files["manifest.json"]) | {"version": VERSION + 1}
    ).encode()

    with pytest.raises(BadFile, match="newer version"):
        imported(zipped((name, [content]) for name, content in files.items()))
    with pytest.raises(BadFile, match="player's copy"):
        imported(table.owner.get("export_campaign").content)


def damage(data, whole):
    start = data.draw(st.integers(0, len(whole)))
    cut = data.draw(st.integers(0, 12) | st.just(len(whole)))
    noise = data.draw(st.text('0123456789-"{}[],:nul\\', max_size=4))
    return whole[:start] + noise.encode() + whole[start + cut :]


def test_a_damaged_archive_is_refused_whole_or_opens(played):
    files = {name: text for name, text in files_in(write_archive(played.gm.viewer)).items() if text}

    @settings(derandomize=True, database=None, deadline=None, max_examples=40)
    @given(st.sampled_from(sorted(files)), st.data())
    def check(name, data):
        damaged = files | {name: damage(data, files[name])}
        before = Campaign.objects.count()
        try:
            copy = imported(zipped((name, [content]) for name, content in damaged.items()))
        except BadFile:
            assert Campaign.objects.count() == before
        else:
            assert copy.gm.get("home").status_code == 200

    check()


def test_a_character_travels_through_the_other_gms_approval(table):
    ilya = mage(table, race="elf", worn=["staff"], skills={"Fishing": 4}, xp=300)
    spell = SpellSpec("Ember", level=5, school="mind")
    won = succeeded(table, ilya, name="Sparks")
    table.gm.does(give_verdict, won, ResearchOutcome.WISHED, spell)
    topic_of(table, ilya)
    saved = table.owner.get("export_character", ilya.key).content
    isles = Table(name="The Isles", names=("Irina", "Kostya", "Lev"))

    isles.owner.post("send_character", file=SimpleUploadedFile("ilya.json", saved))
    in_library(isles, SPELL, SpellSpec("Ember"))
    assert not Sheet.objects.filter(campaign=isles.campaign)
    assert "Ember (Invented)" in isles.gm.get("proposals").text
    proposal = Proposal.objects.get(campaign=isles.campaign)
    isles.gm.does(approve, proposal.key, proposal.version)

    arrived = Sheet.objects.get(campaign=isles.campaign, player=isles.owner.member)
    assert (arrived.xp, numbers(arrived).ac) == (fresh(ilya).xp, numbers(fresh(ilya)).ac)
    assert "Ember 2" in isles.owner.get("spellbook", arrived.key).text
    assert "Tame fire" in isles.owner.get("research", arrived.key).text


def test_a_damaged_character_file_gets_only_clear_errors(table):
    saved = table.owner.get("export_character", mage(table, worn=["staff"]).key).content

    @settings(derandomize=True, database=None, deadline=None, max_examples=200)
    @given(st.data())
    def check(data):
        try:
            said = read_character(damage(data, saved)).name
        except BadFile as refusal:
            said = str(refusal)
        assert said

    check()
