"""A character from another campaign, spelt out for the GM who decides on it."""

from collections.abc import Iterator

from django.utils.translation import gettext as _

from campaigns.rules.cards import Detail
from campaigns.rules.house_rules import HouseRules
from characters.rules.derive import derive
from characters.rules.export import ExportedCharacter
from characters.rules.stats import Stat
from characters.sheets.text.mechanics import mechanics_text, thing_text
from characters.sheets.text.numbers import ac_text, coins_text, plain, stack_text, stat_short


def character_details(traveller: ExportedCharacter, rules: HouseRules) -> Iterator[Detail]:
    """Its numbers are those that it would have under this campaign's house rules."""
    derived = derive(traveller.sheet(""), rules)
    yield Detail(", ".join(f"{stat_short(stat, rules)} {traveller.stats[stat]}" for stat in Stat))
    yield Detail(
        _("%(hp)s of %(max_hp)s HP, %(mana)s of %(max_mana)s mana, AC %(ac)s, %(xp)s XP")
        % {
            "hp": plain(traveller.hp),
            "max_hp": derived.max_hp.total,
            "mana": traveller.mana,
            "max_mana": derived.max_mana.total,
            "ac": ac_text(derived.ac.total, rules),
            "xp": traveller.xp,
        }
    )
    yield Detail(coins_text(traveller.coins, rules))
    for trait in (*(traveller.race.traits if traveller.race else ()), *traveller.traits):
        yield Detail(mechanics_text(trait.mechanics, rules), trait.name, trait.description)
    if profession := traveller.profession:
        granted = [f"{skill.name} {skill.value}" for skill in profession.skills]
        if profession.all_weapons:
            granted.append(_("every weapon %(value)s") % {"value": profession.all_weapons})
        if profession.casts:
            granted.append(_("casts spells"))
        yield Detail(", ".join(granted), profession.name)
    if traveller.specialty:
        yield Detail(traveller.specialty, _("Specialty"))
    if skills := ", ".join(f"{skill.spec.name} {skill.value}" for skill in traveller.skills):
        yield Detail(skills, _("Skills"))
    for skill in traveller.skills:
        for perk in skill.spec.perks:
            label = f"{skill.spec.name} {perk.from_value}+"
            yield Detail(mechanics_text(perk.mechanics, rules), label)
    for thing in traveller.things:
        name, does = stack_text(thing.spec.name, thing.quantity), thing_text(thing.spec, rules)
        yield Detail(does, name) if does else Detail(name)
    for effect in traveller.effects:
        yield Detail(mechanics_text(effect.mechanics, rules), effect.name)
