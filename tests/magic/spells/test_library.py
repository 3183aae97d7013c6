"""Schools, spells and books in the library, and the GM's verdict page."""

import pytest
from django.http import QueryDict
from django.utils import translation

from campaigns.core.forms.base import Invalid
from campaigns.library.queries.entries import listed
from campaigns.proposals.actions.inventions import invent, invention
from campaigns.proposals.actions.proposals import approve
from campaigns.proposals.models import Proposal
from characters.inventions.forms.specs import ProfessionForm
from magic.kinds import SCHOOL, SPELL
from magic.research.actions.topics import go_on
from magic.research.queries.verdicts import grounds
from magic.rules.specs import SchoolSpec, SpellSpec
from magic.spells.forms import BookForm, SpellForm
from magic.spells.queries.library import analogues
from magic.spells.queries.spellbooks import shelves
from tests.cast import Table
from tests.magic.casters import (
    SPELL_FIELDS,
    in_library,
    mage,
    open_spells,
    research_through_a_rest,
    stored,
    succeeded,
)

GOATS = ["goat-mask", "goat-mind", "goat-growth", "goat-double"]
FIRE = {"mechanics": ["harm.a"], "mechanics-a-dice": "1d6", "mechanics-a-damage_type": "fire"}


def typed(**fields):
    sent = QueryDict(mutable=True)
    for name, value in fields.items():
        sent.setlist(name, value if isinstance(value, list) else [value])
    return sent


@pytest.mark.parametrize("key", GOATS)
def test_each_goat_leads_to_all_four(table, key):
    assert [spell.key for spell in analogues(table.owner.viewer, key)] == GOATS
    assert "Horns and hooves" in table.owner.get("library_entry", "spell", key).text


def test_a_hidden_spell_or_school_is_on_no_players_page(table):
    school = in_library(table, SCHOOL, SchoolSpec("Bone lore"), hidden=True)
    in_library(table, SPELL, SpellSpec("Rattle", school=school))
    secret = SpellSpec("Bone goat", school="mind", group="grisly", analogues=("goat-mind",))
    in_library(table, SPELL, secret, hidden=True)

    def pages(seat):
        entries = [("spell", "goat-mask"), ("school", "mind")]
        found = [seat.get("magic"), seat.get("schools"), seat.get("invent", "profession")]
        return "".join(p.text for p in [*found, *(seat.get("library_entry", *e) for e in entries)])

    for word in ("Bone lore", "Bone goat", "grisly"):
        assert word in pages(table.gm)
        assert word not in pages(table.owner)


def test_a_proposed_school_counts_only_once_approved(table):
    def schools():
        return [school.spec.name for school in listed(table.other.viewer, SCHOOL)]

    wish = SchoolSpec("Song", "It sings the boy into a goat.")
    proposal = table.owner.does(invent, invention("school"), wish).result
    assert "Song" not in schools()

    table.gm.does(approve, proposal, Proposal.objects.get(key=proposal).version)

    assert "Song" in schools()


@pytest.mark.parametrize(
    ("language", "name", "group"),
    [("en", "BATTLE", "battle"), ("ru", "боевые", "battle"), ("en", "Weather", "Weather")],
)
def test_a_group_is_typed_in_ones_own_language(table, language, name, group):
    with translation.override(language):
        form = SpellForm(table.gm.viewer, typed(**SPELL_FIELDS, group=name))

        assert form.result().group == group


def test_a_tables_own_group_is_offered_to_professions(table):
    in_library(table, SPELL, SpellSpec("Rain", group="Weather"))

    groups = dict(ProfessionForm(table.gm.viewer).fields["spell_groups"].choices)

    assert (groups["battle"], groups["Weather"]) == ("Battle", "Weather")


@pytest.mark.parametrize(
    ("wrong", "field"),
    [
        ({"aim": "nobody", **FIRE}, "aim"),
        ({"aim": "nobody", "working": "attack"}, "working"),
        ({"cost": "-1"}, "cost"),
        ({"aim": "several", "most_targets": "1"}, "most_targets"),
        ({"school": "nowhere"}, "school"),
    ],
)
def test_a_spell_that_could_not_work_is_refused_at_its_field(table, wrong, field):
    with pytest.raises(Invalid) as refused:
        SpellForm(table.gm.viewer, typed(**SPELL_FIELDS | wrong)).result()

    assert [name for name, _ in refused.value.messages] == [field]


def test_editing_an_invented_spell_keeps_its_inventor(table):
    start = SpellSpec("Old", inventor="Ilya")

    assert (
        SpellForm(table.gm.viewer, typed(**SPELL_FIELDS), start=start).result().inventor == "Ilya"
    )


def test_a_book_holds_the_ticked_spells(table):
    book = BookForm(table.gm.viewer, typed(name="Primer", spells=["spark", "gills"])).result()

    assert (book.spells, book.standard) == (("spark", "gills"), False)


@pytest.mark.parametrize(
    ("language", "name", "wish", "expected"),
    [
        ("en", "Tame fire", "A ball of fire that spares my friends", "fireball"),
        ("en", "Cure-all", "To heal any wound at a touch", "close-the-cut"),
        ("en", "Spying", "I want to see far away places", "far-sight"),
        ("ru", "Ручной огонь", "Огненный шар, который не трогает друзей", "fireball"),
        ("ru", "Превращение", "Хочу превратить врага в козла", "goat-growth"),
        ("ru", "Молнии", "Бить молнией с неба", "lightning-spear"),
    ],
)
def test_the_verdict_page_finds_similar_standard_spells(db, language, name, wish, expected):
    table = Table(language)
    topic = succeeded(table, mage(table, level=1), name=name, wish=wish)

    with translation.override(language):
        similar = {one.spell.entry.key: one for one in grounds(table.gm.viewer, topic)["similar"]}

    assert similar[expected].above == similar[expected].spell.entry.spec.level - 1


def test_any_standard_spell_can_be_the_starting_point(table):
    topic = succeeded(table, mage(table))

    start = grounds(table.gm.viewer, topic, "fireball")["start"]

    assert start.name == "Tame fire"
    assert start.mechanics == shelves(table.gm.viewer).spells["fireball"].spec.mechanics


def test_the_page_shows_earlier_results_and_at_the_cap_offers_only_the_wish(table):
    table.house_rules(successes_to_wish=2)
    ilya = mage(table)
    topic = succeeded(table, ilya)
    assert 'value="restricted"' in table.gm.get("verdict", topic).text
    verdict = {"outcome": "restricted", "note": "A small one.", "seen": 0, **SPELL_FIELDS, **FIRE}
    table.gm.post("give_verdict", topic, **verdict)
    assert stored(topic).story[-1].key in open_spells(table, ilya)
    assert "no longer waits" in table.gm.get("verdict", topic).text
    table.owner.does(go_on, topic)
    research_through_a_rest(table, topic, 1)

    page = table.gm.get("verdict", topic).text

    assert 'value="restricted"' not in page
    assert "A small one." in page
    assert "1d6 fire damage" in page


def test_the_list_of_spells_keeps_to_a_budget(table, django_assert_max_num_queries):
    with django_assert_max_num_queries(2):
        assert "Fireball" in table.owner.region("all-spells")


def test_a_copy_of_an_invented_spell_has_no_inventor_and_a_revision_keeps_it(table):
    key = in_library(table, SPELL, SpellSpec("Tame ember", inventor="Ilya"))
    copying = f"{table.url('create_entry', 'spell')}?copy={key}"

    table.gm.client.post(copying, SPELL_FIELDS | {"name": "Wild ember"})
    table.gm.post("save_entry", "spell", key, **SPELL_FIELDS, seen=1)

    spells = {one.spec.name: one for one in listed(table.gm.viewer, SPELL)}
    assert spells["Wild ember"].spec.inventor == ""
    assert (spells["Tame ember"].revision, spells["Tame ember"].spec.inventor) == (2, "Ilya")
