"""Casters, their topics and their pauses, set up through the real actions."""

from campaigns.core.action import action
from campaigns.home.journal import CampaignRenamed
from campaigns.library.actions.entries import add_entry
from characters.pauses.actions.pauses import close_pause, open_pause
from characters.pauses.models import PauseKind
from magic.research.actions.topics import declare_topic, research
from magic.research.models import Research
from magic.spells.queries.spellbooks import spellbook
from tests.characters.heroes import fresh, hero

WISH = "A ball of fire that burns my enemies and spares my friends"
SPELL_FIELDS = {"name": "Tame ember", "level": 1, "cost": 2, "aim": "one", "working": "itself"}


def mage(table, name="Ilya", **fields):
    return hero(table, name, **{"profession": "mage", **fields})


def topic_of(table, caster, name="Tame fire", wish=WISH):
    return table.owner.does(declare_topic, caster.key, name, wish).result


def stored(topic):
    return Research.objects.get(key=topic)


def pause(table, kind=PauseKind.REST):
    return table.gm.does(open_pause, kind).result


def research_through_a_rest(table, topic, face, rest_dice=()):
    rest = pause(table)
    table.owner.does(research, topic, dice=[face])
    table.gm.does(close_pause, rest, dice=list(rest_dice))


def succeeded(table, caster, **topic):
    key = topic_of(table, caster, **topic)
    research_through_a_rest(table, key, 1)
    return key


def open_spells(table, caster):
    book = spellbook(table.gm.viewer, fresh(caster).value)
    return {known.key for known in book if not known.barred}


def in_library(table, kind, spec, **fields):
    return table.gm.does(add_magic_for_a_test, kind, spec, fields).result


@action("tests.add_magic_for_a_test")
def add_magic_for_a_test(act, kind, spec, fields):
    act.journal(CampaignRenamed(act.campaign.name), only=[])
    return add_entry(act, kind, spec, **fields).key
