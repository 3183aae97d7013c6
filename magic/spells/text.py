"""A plain phrase for each part of a spell."""

from dataclasses import dataclass

from django.utils.translation import gettext as _
from django.utils.translation import ngettext, pgettext_lazy

from campaigns.rules.house_rules import HouseRules
from characters.powers.text.sentences import mechanic_text
from characters.rules.mechanics import Harm
from characters.rules.powers.power import needs_duration
from characters.rules.stats import Stat
from characters.sheets.text.mechanics import duration_text
from characters.sheets.text.numbers import stat_short
from magic.rules.specs import MAX_TARGETS, Aim, SpellGroup, SpellSpec, Working

GROUPS = {
    SpellGroup.BATTLE.value: pgettext_lazy("group of spells", "Battle"),
    SpellGroup.HEALING.value: pgettext_lazy("group of spells", "Healing"),
    SpellGroup.CONTROL.value: pgettext_lazy("group of spells", "Control"),
    SpellGroup.UTILITY.value: pgettext_lazy("group of spells", "Utility"),
}
AIMS = {
    Aim.SELF: pgettext_lazy("spell's targets", "The caster"),
    Aim.ONE: pgettext_lazy("spell's targets", "One target"),
    Aim.SEVERAL: pgettext_lazy("spell's targets", "Several targets"),
    Aim.NOBODY: pgettext_lazy("spell's targets", "A place or a thing"),
}


@dataclass(frozen=True, slots=True)
class SpellWords:
    group: str
    aim: str
    working: str
    effect: str


def spell_words(spell: SpellSpec, rules: HouseRules) -> SpellWords:
    return SpellWords(
        group_text(spell.group),
        _aim_text(spell),
        working_text(spell.working, rules),
        effect_text(spell, rules),
    )


def group_text(group: str) -> str:
    return str(GROUPS.get(group, group))


def working_text(working: Working, rules: HouseRules) -> str:
    match working:
        case Working.ITSELF:
            return _("Works by itself")
        case Working.ATTACK:
            return _("Attack roll")
        case Working.CHECK:
            return _("%(stat)s check") % {"stat": stat_short(Stat.INT, rules)}


def effect_text(spell: SpellSpec, rules: HouseRules) -> str:
    """Returns in one line what a spell does, which is empty if only its description tells."""
    return "; ".join(effect_lines(spell, rules))


def effect_lines(spell: SpellSpec, rules: HouseRules) -> list[str]:
    lines = [text for one in spell.mechanics if (text := mechanic_text(one, rules).rstrip("."))]
    if spell.save and spell.mean(Harm):
        lines.append(_("%(stat)s check for half") % {"stat": stat_short(spell.save, rules)})
    if needs_duration(spell.mechanics):
        lines.append(duration_text(spell.duration))
    return lines


def _aim_text(spell: SpellSpec) -> str:
    if spell.aim is not Aim.SEVERAL:
        return str(AIMS[spell.aim])
    if (most := spell.most_targets) == MAX_TARGETS:
        return _("Any number of targets")
    return ngettext("Up to %(n)s target", "Up to %(n)s targets", most) % {"n": most}
