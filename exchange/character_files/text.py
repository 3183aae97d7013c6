"""A character from another campaign, spelt out for the GM who decides on it."""

from collections.abc import Iterator

from django.utils.translation import gettext as _

from campaigns.rules.cards import Detail
from campaigns.rules.house_rules import HouseRules
from characters.powers.text.sentences import mechanics_text, thing_text
from characters.rules.derive import derive
from characters.rules.export import ExportedCharacter
from characters.rules.sheet import SheetValue
from characters.rules.stats import Stat
from characters.sheets.text.numbers import ac_text, coins_text, plain, stack_text, stat_short


def vitals_text(sheet: SheetValue, rules: HouseRules) -> str:
    derived = derive(sheet, rules)
    sentence = _("%(hp)s of %(max_hp)s HP, %(mana)s of %(max_mana)s mana, AC %(ac)s, %(xp)s XP")
    if sheet.is_creature and not derived.max_mana.total:
        sentence = _("%(hp)s of %(max_hp)s HP, AC %(ac)s")
    return sentence % {
        "hp": plain(sheet.hp),
        "max_hp": derived.max_hp.total,
        "mana": sheet.mana,
        "max_mana": derived.max_mana.total,
        "ac": ac_text(derived.ac.total, rules),
        "xp": sheet.xp,
    }


def character_details(exported: ExportedCharacter, rules: HouseRules) -> Iterator[Detail]:
    """Yields the card's lines, with the numbers that this campaign's house rules would give."""
    yield Detail(", ".join(f"{stat_short(stat, rules)} {exported.stats[stat]}" for stat in Stat))
    yield Detail(vitals_text(exported.sheet(""), rules))
    yield Detail(coins_text(exported.coins, rules))
    for trait in (*(exported.race.traits if exported.race else ()), *exported.traits):
        yield Detail(mechanics_text(trait.mechanics, rules), trait.name, trait.description)
    if profession := exported.profession:
        granted = [f"{skill.name} {skill.value}" for skill in profession.skills]
        if profession.all_weapons:
            granted.append(_("every weapon %(value)s") % {"value": profession.all_weapons})
        if profession.casts:
            granted.append(_("casts spells"))
        yield Detail(", ".join(granted), profession.name)
    if exported.specialty:
        yield Detail(exported.specialty, _("Specialty"))
    if skills := ", ".join(f"{skill.spec.name} {skill.value}" for skill in exported.skills):
        yield Detail(skills, _("Skills"))
    for skill in exported.skills:
        for perk in skill.spec.perks:
            label = f"{skill.spec.name} {perk.from_value}+"
            yield Detail(mechanics_text(perk.mechanics, rules), label)
    for thing in exported.things:
        name, does = stack_text(thing.spec.name, thing.quantity), thing_text(thing.spec, rules)
        yield Detail(does, name) if does else Detail(name)
    for effect in exported.effects:
        yield Detail(mechanics_text(effect.mechanics, rules), effect.name)
