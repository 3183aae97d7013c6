"""A campaign is offered what is new in the starter set, and takes only what its GM accepts."""

import re
from dataclasses import dataclass, make_dataclass, replace
from io import BytesIO

import pytest

from campaigns.library.actions.shelves import archive_entry, create_entry, edit_entry, hide_entry
from campaigns.library.actions.updates import take_starter_updates
from campaigns.library.editions import fingerprint
from campaigns.library.kinds import KINDS, starter_set
from campaigns.library.queries.entries import look_up
from campaigns.library.shelves import SHELVES
from campaigns.rules.refusals import NotAllowed, Refusal, Stale
from characters.kinds import TRAIT
from characters.rules.specs import TraitSpec
from combat.kinds import ENCOUNTER
from exchange.archives.actions import import_campaign
from magic.kinds import BOOK, SPELL
from tests.campaigns.library.editions import library, offered, outdate
from tests.cast import Table

NEWS = "The starter set has new entries or versions"
MAGPIE = starter_set(TRAIT, "en")["magpie"]


def magpie(table):
    return look_up(table.gm.viewer, TRAIT, "magpie")


def edit(table, **fields):
    now = magpie(table)
    spec = replace(now.spec, **fields)
    table.gm.does(edit_entry, SHELVES["trait"], "magpie", spec, str(now.revision))


def take(table, *keys):
    table.gm.does(take_starter_updates, [offered(table)[key].token for key in keys])


def ticked(table):
    return re.findall(r'value="\w+\.([\w-]+)\.[^"]*"\s+checked', table.gm.region("starter_updates"))


def test_a_new_campaign_is_offered_nothing_whatever_its_gm_changes(table):
    edit(table, description="Mine.")

    assert offered(table) == {}
    assert NEWS not in table.gm.region("waiting")
    with pytest.raises(Refusal, match="Tick the entries"):
        take(table)


def test_the_gm_alone_is_told_and_sees_what_would_change(table):
    outdate(table, "trait", "magpie", description="Zzz")

    assert NEWS in table.gm.region("waiting")
    assert "<del>Zzz</del>" in table.gm.get("starter_updates").text
    assert NEWS not in table.owner.region("waiting")
    assert table.owner.region("starter_updates") == ""
    with pytest.raises(NotAllowed):
        table.owner.does(take_starter_updates, [offered(table)["magpie"].token])


def test_only_what_is_ticked_is_taken_and_the_rest_stays_on_offer(table):
    outdate(table, "trait", "magpie", description="Zzz")
    outdate(table, "encounter", "winter-road")
    outdate(table, "thing", "rope", description="Zzz")
    assert ticked(table) == ["magpie", "rope", "winter-road"]

    take(table, "magpie", "winter-road")

    assert (magpie(table).spec, magpie(table).revision) == (MAGPIE, 2)
    assert list(offered(table)) == ["rope"]
    assert NEWS not in table.gm.region("waiting")
    assert table.gm.reads()[-1].endswith("New entries: 1. New versions: 1.")
    assert table.owner.reads()[-1] == "The library is updated from the starter set."
    edit(table, description="Mine.")
    assert list(offered(table)) == ["rope"]


def test_not_now_silences_the_bell_and_changes_nothing(table):
    outdate(table, "trait", "magpie", description="Zzz")

    table.gm.post("take_starter_updates")

    assert NEWS not in table.gm.region("waiting")
    assert (magpie(table).spec.description, ticked(table)) == ("Zzz", ["magpie"])
    assert "starter set" not in "".join(table.owner.reads())


def test_an_entry_that_the_gm_changed_is_offered_unticked_with_a_warning(table):
    outdate(table, "trait", "magpie", description="Zzz")
    edit(table, description="Mine.")

    assert ticked(table) == []
    assert "would replace your changes" in table.gm.region("starter_updates")
    take(table, "magpie")
    assert magpie(table).spec == MAGPIE


def test_an_entry_that_the_gm_made_the_same_as_the_new_one_is_not_offered(table):
    outdate(table, "trait", "magpie", description="Zzz")
    edit(table, description=MAGPIE.description)

    assert offered(table) == {}


def test_an_edit_made_after_the_gm_looked_is_not_overwritten(table):
    outdate(table, "trait", "magpie", description="Zzz")
    seen = offered(table)["magpie"].token
    edit(table, description="Mine.")

    with pytest.raises(Stale):
        table.gm.does(take_starter_updates, [seen])


def test_an_archived_entry_is_unticked_and_stays_archived_and_hidden(table):
    outdate(table, "trait", "magpie", description="Zzz")
    for put_away in (archive_entry, hide_entry):
        table.gm.does(put_away, SHELVES["trait"], "magpie", on=True)
    assert ticked(table) == []

    take(table, "magpie")

    now = magpie(table)
    assert (now.spec, now.row.archived, now.row.hidden) == (MAGPIE, True, True)
    assert "starter set" not in "".join(table.owner.reads())


def test_a_namesake_is_left_alone_and_the_new_entry_is_in_the_campaigns_language(db):
    table, russian = Table("ru"), starter_set(TRAIT, "ru")["magpie"]
    outdate(table, "trait", "magpie")
    table.gm.does(create_entry, SHELVES["trait"], TraitSpec(russian.name.upper(), "Своё."))
    assert ticked(table) == []

    take(table, "magpie")

    assert magpie(table).spec == replace(russian, name=f"{russian.name} (стартовый набор)")
    assert library(table).filter(stored__value__description="Своё.").exists()
    assert offered(table) == {}


def test_a_book_shows_its_new_spell_and_is_not_taken_without_it(table):
    first, *rest = starter_set(BOOK, "en")["marsh-notebook"].spells
    outdate(table, "book", "marsh-notebook", spells=tuple(rest))
    outdate(table, "spell", first)

    assert f"<ins>{starter_set(SPELL, 'en')[first].name}</ins>" in table.gm.region(
        "starter_updates"
    )
    with pytest.raises(Refusal, match="Tick both"):
        take(table, "marsh-notebook")
    take(table, "marsh-notebook", first)
    assert offered(table) == {}


def test_what_needs_an_unticked_entry_is_unticked_too(table):
    key = starter_set(ENCOUNTER, "en")["winter-road"].groups[0].creature
    creature = starter_set(KINDS["creature"], "en")[key]
    outdate(table, "encounter", "winter-road")
    outdate(table, "creature", key)
    assert ticked(table) == [key, "winter-road"]
    assert f"{creature.name} × " in table.gm.region("starter_updates")

    table.gm.does(create_entry, SHELVES["creature"], creature)

    assert ticked(table) == []


def test_an_archive_keeps_what_was_taken_and_answered(table):
    outdate(table, "trait", "magpie", description="Zzz")
    take(table)
    archive = BytesIO(table.gm.get("export_campaign").content)

    copy = Table.around(import_campaign(table.gm.person, archive, repeat_key="1"))

    assert ticked(copy) == ["magpie"]
    assert copy.campaign.starter_seen == table.campaign.starter_seen != ""


def test_a_fingerprint_ignores_a_new_field_but_not_the_kind_of_a_mechanic():
    @dataclass
    class Later:
        name: str
        tags: tuple = ()

    one, other = (make_dataclass("Mechanic", [("kind", str, kind)])() for kind in "ab")

    assert fingerprint(Later("Brave")) == fingerprint(TraitSpec("Brave"))
    assert fingerprint(Later("Brave", ("x",))) != fingerprint(Later("Brave"))
    assert fingerprint(one) != fingerprint(other)
