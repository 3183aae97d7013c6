"""A new character in a few lines, for the GM who signs it off."""

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from campaigns.rules.cards import Detail
from campaigns.rules.house_rules import HouseRules
from characters.powers.text.sentences import mechanics_text
from characters.rules.derive import derive
from characters.rules.levels import levels_due
from characters.rules.sheet import SheetValue
from characters.rules.stats import Stat
from characters.sheets.text.numbers import ac_text, coins_text, stack_text, stat_short


def newcomer_details(sheet: SheetValue, rules: HouseRules) -> tuple[Detail, ...]:
    derived = derive(sheet, rules)
    numbers = _("%(hp)s HP, %(mana)s mana, AC %(ac)s, %(xp)s XP") % {
        "hp": derived.max_hp.total,
        "mana": derived.max_mana.total,
        "ac": ac_text(derived.ac.total, rules),
        "xp": sheet.xp,
    }
    things = [stack_text(thing.spec.name, thing.quantity) for thing in sheet.build.things]
    due = levels_due(sheet, rules)
    rolled = ngettext(
        "%(n)s level is rolled for this XP on entering play.",
        "%(n)s levels are rolled for this XP on entering play.",
        due,
    )
    details = (
        Detail(", ".join(f"{stat_short(stat, rules)} {derived.score(stat)}" for stat in Stat)),
        Detail(numbers, note=rolled % {"n": due} if due else ""),
        Detail(sheet.build.specialty, _("Specialty")),
        *(
            Detail(mechanics_text((*spec.mechanics, *spec.price), rules) or "—", spec.name)
            for spec in (trait.spec for trait in sheet.build.traits)
        ),
        Detail(", ".join([*things, coins_text(sheet.coins, rules)]), _("Gear")),
    )
    return tuple(detail for detail in details if detail.text)
