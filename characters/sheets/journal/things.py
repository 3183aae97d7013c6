"""What the journal says of things and coins."""

from django.utils.translation import gettext as _

from campaigns.journal.lines import Topic, wording
from campaigns.rules.reader import Reader
from characters.rules.specs import ThingKind
from characters.rules.things import CoinsChanged, GearChanged, ThingsChanged, ThingUsed
from characters.sheets.text.numbers import coins_text, stack_text


@wording(ThingsChanged, Topic.TRADE)
def _things_changed(fact: ThingsChanged, reader: Reader) -> str:
    sentence = (
        _("%(name)s gains %(thing)s.") if fact.by > 0 else _("%(name)s parts with %(thing)s.")
    )
    thing = stack_text(fact.thing, abs(fact.by))
    return sentence % {"name": fact.who.name, "thing": thing}


@wording(GearChanged, Topic.TRADE)
def _gear_changed(fact: GearChanged, reader: Reader) -> str:
    if fact.kind in (ThingKind.WEAPON, ThingKind.SHIELD):
        on, off = _("%(name)s takes up %(thing)s."), _("%(name)s puts away %(thing)s.")
    else:
        on, off = _("%(name)s puts on %(thing)s."), _("%(name)s takes off %(thing)s.")
    return (on if fact.worn else off) % {"name": fact.who.name, "thing": fact.thing}


@wording(ThingUsed, Topic.TRADE)
def _thing_used(fact: ThingUsed, reader: Reader) -> str:
    if fact.target.key == fact.who.key:
        sentence = _("%(name)s uses %(thing)s.")
    else:
        sentence = _("%(name)s uses %(thing)s on %(target)s.")
    return sentence % {"name": fact.who.name, "thing": fact.thing, "target": fact.target.name}


@wording(CoinsChanged, Topic.TRADE)
def _coins_changed(fact: CoinsChanged, reader: Reader) -> str:
    if fact.by > 0:
        sentence = _("%(name)s gains %(coins)s, and has %(total)s.")
    else:
        sentence = _("%(name)s parts with %(coins)s, and has %(total)s.")
    coins = coins_text(abs(fact.by), reader.house_rules)
    return sentence % {"name": fact.who.name, "coins": coins, "total": fact.coins}
