"""Spells, spellbooks, casting and research."""

from magic.research.actions.topics import shelve_topic
from magic.spells.actions import give_book
from tests.magic.casters import SPELL_FIELDS, mage, pause, succeeded, topic_of
from tests.routes.cases import GM, MEMBERS, OWNER, Visit, case


def regions_of(caster):
    return [
        "researchers",
        *(f"{name}:{caster.key}" for name in ("spells", "spellbook", "research")),
    ]


@case("magic", MEMBERS)
def _(table):
    topic_of(table, mage(table))
    return Visit()


@case("schools", MEMBERS)
def _(table):
    return Visit()


@case("books", MEMBERS)
def _(table):
    return Visit()


@case("spellbook", MEMBERS)
def _(table):
    return Visit(mage(table).key)


@case("research", MEMBERS)
def _(table):
    ilya = mage(table)
    succeeded(table, ilya)
    topic_of(table, ilya, "Flight")
    pause(table)
    return Visit(ilya.key)


@case("cast_dialog", MEMBERS)
def _(table):
    return Visit(mage(table).key, query={"spell": "spark"})


@case("cast", OWNER)
def _(table):
    ilya = mage(table)
    choice = {"spell": "stubborn-cloak", "targets": [ilya.key]}
    return Visit(ilya.key, data=choice, regions=regions_of(ilya))


@case("book_dialog", GM)
def _(table):
    return Visit(query={"sheets": mage(table).key})


@case("give_book", GM)
def _(table):
    ilya = mage(table)
    return Visit(data={"book": "marsh-notebook", "sheets": [ilya.key]}, regions=regions_of(ilya))


@case("take_book", GM)
def _(table):
    ilya = mage(table)
    table.gm.does(give_book, "marsh-notebook", [ilya.key])
    return Visit(ilya.key, data={"book": "marsh-notebook"}, regions=regions_of(ilya))


case("teach_dialog", GM)(lambda table: Visit(mage(table).key))


@case("teach_spell", GM)
def _(table):
    ilya = mage(table)
    return Visit(ilya.key, data={"spell": "gills"}, regions=regions_of(ilya))


@case("take_spell_away", GM)
def _(table):
    ilya = mage(table)
    return Visit(ilya.key, data={"spell": "spark"}, regions=regions_of(ilya))


@case("declare_topic", OWNER)
def _(table):
    ilya = mage(table)
    return Visit(ilya.key, data={"name": "Flight", "wish": "To fly"}, regions=regions_of(ilya))


@case("study_spell", OWNER)
def _(table):
    table.house_rules(book_spells="researched")
    ilya = mage(table)
    return Visit(ilya.key, data={"spell": "spark"}, regions=regions_of(ilya))


@case("roll_research", OWNER)
def _(table):
    ilya = mage(table)
    topic = topic_of(table, ilya)
    pause(table)
    return Visit(topic, data={}, regions=regions_of(ilya))


@case("shelve_topic", OWNER)
def _(table):
    ilya = mage(table)
    return Visit(topic_of(table, ilya), data={}, regions=regions_of(ilya))


@case("go_on", OWNER)
def _(table):
    ilya = mage(table)
    topic = topic_of(table, ilya)
    table.owner.does(shelve_topic, topic)
    return Visit(topic, data={}, regions=regions_of(ilya))


@case("points_dialog", GM)
def _(table):
    topic_of(table, mage(table))
    return Visit()


@case("add_points", GM)
def _(table):
    ilya = mage(table)
    given = {"topic": topic_of(table, ilya), "points": 3, "source": "dream"}
    return Visit(data=given, regions=regions_of(ilya))


@case("verdict", GM)
def _(table):
    return Visit(succeeded(table, mage(table)), query={"start": "fireball"})


@case("give_verdict", GM)
def _(table):
    ilya = mage(table)
    verdict = {"outcome": "restricted", "seen": 0, **SPELL_FIELDS}
    return Visit(succeeded(table, ilya), data=verdict, regions=[*regions_of(ilya), "all-spells"])
