"""A paper sheet as it was understood, for its player and for the GM who decides on it."""

from collections.abc import Iterator

from django.utils.translation import gettext as _

from campaigns.core.viewer import Viewer
from campaigns.library.shelves import SHELVES
from campaigns.rules.cards import Card, Detail
from characters.rules.derive import derive
from characters.rules.powers.uses import charges_left
from characters.rules.sheet import Thing
from characters.rules.stats import Stat
from characters.sheets.text.numbers import coins_text, stack_text, stat_short
from combat.bestiary.text import creature_card
from exchange.character_files.text import vitals_text
from exchange.paper.reading import Copy, Pet


def paper_card(viewer: Viewer, copy: Copy) -> Card:
    build = copy.sheet.build
    level = _("Level %(level)s") % {"level": build.level}
    tags = (*(held.spec.name for held in (build.race, build.profession) if held), level)
    return Card(copy.sheet.name, "", tuple(_details(viewer, copy)), tags)


def _details(viewer: Viewer, copy: Copy) -> Iterator[Detail]:
    sheet, rules = copy.sheet, viewer.house_rules
    build, derived = sheet.build, derive(sheet, rules)
    yield from (Detail(said, _("To correct"), tone="warning") for _field, said in copy.faults)
    yield from (Detail(said, _("Unusual"), tone="odd") for said in copy.remarks)
    yield Detail(", ".join(f"{stat_short(stat, rules)} {derived.score(stat)}" for stat in Stat))
    yield Detail(f"{vitals_text(sheet, rules)}, {coins_text(sheet.coins, rules)}")
    lists = {
        _("Specialty"): [build.specialty] if build.specialty else [],
        _("Skills"): [f"{one.spec.name} {one.value.total}" for one in derived.skills.values()],
        _("Traits"): [one.spec.name for one in build.traits],
        _("Things"): [_thing(one) for one in build.things],
        _("Spells"): [one.name for one in copy.spells],
        _("Research"): [f"{one.name} ({one.points} {_('RP')})" for one in copy.topics],
        _("Hidden until now"): [one.row.name for one in copy.known if one.row.hidden],
    }
    yield from (Detail(", ".join(names), label) for label, names in lists.items() if names)
    yield from (_pet(viewer, pet) for pet in copy.pets)
    for kind, spec in copy.invented:
        card = SHELVES[kind.name].card(spec, viewer)
        does = "; ".join(filter(None, [*card.tags, *card.lines]))
        if kind.name == "spell":
            does = f"{does}; {card.price}"
        label = _("%(name)s (new: %(kind)s)") % {"name": spec.name, "kind": str(kind.label).lower()}
        yield Detail(does, label, spec.description)


def _thing(thing: Thing) -> str:
    name, left = stack_text(thing.spec.name, thing.quantity), charges_left(thing)
    return (
        name if left is None else _("%(name)s (charges: %(left)s)") % {"name": name, "left": left}
    )


def _pet(viewer: Viewer, pet: Pet) -> Detail:
    label = _("%(name)s (companion)") % {"name": pet.name}
    if not pet.has_numbers and not viewer.is_gm:
        return Detail(_("Its numbers come from the GM’s bestiary."), label, pet.spec.description)
    card = creature_card(pet.spec, viewer)
    guessed = "" if pet.has_numbers else _("The bestiary has no such creature.")
    return Detail("; ".join([pet.spec.name, *card.tags, *card.lines]), label, guessed)
