"""The card of an encounter, and its treasure in words."""

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, pgettext

from campaigns.core.viewer import Viewer
from campaigns.journal.text import dice_text
from campaigns.library.queries.shelves import names_of
from campaigns.rules.cards import Card, Detail
from campaigns.rules.dice import Dice
from characters.kinds import THING
from characters.rules.sheet import Side
from combat.kinds import CREATURE
from combat.rules.encounters import EncounterSpec, Group, HowMany

SIDES = {Side.PARTY: gettext_lazy("The party"), Side.FOES: gettext_lazy("The foes")}


def encounter_card(spec: EncounterSpec, viewer: Viewer) -> Card:
    names = names_of(viewer, CREATURE.name, [group.creature for group in spec.groups])
    details = [
        Detail(f"{names[one.creature]} × {count_text(one.count)}", note=marks_text(one))
        for one in spec.groups
        if one.creature in names
    ]
    if treasure := treasure_text(spec, viewer):
        details.append(Detail(treasure, _("Treasure")))
    tags = [] if spec.level is None else [_("Level %(level)s") % {"level": spec.level}]
    if spec.surprised:
        tags.append(f"{_('Taken by surprise')}: {SIDES[spec.surprised].lower()}")
    features = frozenset(group.creature for group in spec.groups)
    return Card(spec.name, spec.description, tuple(details), tuple(tags), features=features)


def count_text(count: HowMany) -> str:
    return dice_text(count) if isinstance(count, Dice) else str(count)


def marks_text(group: Group) -> str:
    marks = {
        pgettext("creatures", "Hidden"): group.hidden,
        _("Allies"): group.side is Side.PARTY,
        _("Roll their HP"): group.rolled_hp,
    }
    return " · ".join(mark for mark, on in marks.items() if on)


def treasure_text(spec: EncounterSpec, viewer: Viewer) -> str:
    names = names_of(viewer, THING.name, [find.thing for find in spec.things])
    parts = [f"{_('Coins')} {count_text(spec.coins)}"] if spec.coins else []
    for find in spec.things:
        name = names.get(find.thing) or find.name or find.thing
        parts.append(name if find.count == 1 else f"{name} × {count_text(find.count)}")
    return ", ".join(parts)
