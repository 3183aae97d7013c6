"""A plain phrase for each mechanic, duration and thing, the same on every screen."""

import re

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext, pgettext_lazy

from campaigns.journal.text import dice_text
from campaigns.rules.house_rules import HouseRules
from characters.rules import mechanics as m
from characters.rules.arms import BARE_HANDS, Armed
from characters.rules.durations import MINUTES_IN, Duration, Span
from characters.rules.effects import UNKNOWN, Effect
from characters.rules.mechanics import DamageType, Degree, Number, Plain
from characters.rules.powers.happenings import URGE_TO_FLEE
from characters.rules.sheet import Life
from characters.rules.specs import ProfessionSpec, SkillKind, ThingKind
from characters.sheets.text.numbers import ac_bonus_text, signed, stat_short

DAMAGE_TYPES = {
    DamageType.PHYSICAL: pgettext_lazy("damage type", "physical"),
    DamageType.FIRE: pgettext_lazy("damage type", "fire"),
    DamageType.COLD: pgettext_lazy("damage type", "cold"),
    DamageType.LIGHTNING: pgettext_lazy("damage type", "lightning"),
    DamageType.ACID: pgettext_lazy("damage type", "acid"),
    DamageType.POISON: pgettext_lazy("damage type", "poison"),
    DamageType.WATER: pgettext_lazy("damage type", "water"),
    DamageType.HOLY: pgettext_lazy("damage type", "holy"),
    DamageType.MIND: pgettext_lazy("damage type", "mind"),
    DamageType.MAGIC: pgettext_lazy("damage type", "magic"),
}
NUMBERS = {
    Number.AC: gettext_lazy("AC"),
    Number.TO_HIT: gettext_lazy("To hit"),
    Number.DAMAGE: gettext_lazy("Damage"),
    Number.MAX_HP: gettext_lazy("Maximum HP"),
    Number.MAX_MANA: gettext_lazy("Maximum mana"),
    Number.CHECKS: gettext_lazy("Checks"),
    Number.TURN_ORDER: gettext_lazy("Initiative"),
    Number.ATTACKS_ON_ME: gettext_lazy("Attacks against me"),
}
THING_KINDS = {
    ThingKind.WEAPON: gettext_lazy("Weapon"),
    ThingKind.ARMOUR: gettext_lazy("Armour"),
    ThingKind.SHIELD: gettext_lazy("Shield"),
    ThingKind.OTHER: pgettext_lazy("kind of thing", "Other"),
}
SKILL_KINDS = {
    SkillKind.GENERAL: gettext_lazy("Checked skill"),
    SkillKind.WEAPON: gettext_lazy("Weapon skill"),
    SkillKind.DEFENCE: gettext_lazy("Defence skill"),
}
RESISTANCES = {
    Degree.RESISTS: gettext_lazy("Takes half of %(type)s damage"),
    Degree.IMMUNE: gettext_lazy("Takes no %(type)s damage"),
    Degree.VULNERABLE: gettext_lazy("Takes double %(type)s damage"),
}
LIVES = {
    Life.STANDING: pgettext_lazy("life", "Standing"),
    Life.FAINTED: pgettext_lazy("life", "Deep faint"),
    Life.DEAD: pgettext_lazy("life", "Dead"),
}


def chance_text(chance: m.Chance) -> str:
    return _("%(times)s in %(out_of)s") % {"times": chance.times, "out_of": chance.out_of}


def plain_text(mechanic: Plain, rules: HouseRules) -> str:
    """Words a plain mechanic that has no scale. `powers.text.sentences` words any other."""
    match mechanic:
        case m.ChangeStat(stat, by):
            return f"{stat_short(stat, rules)} {signed(by)}"
        case m.ChangeNumber(Number.AC, by):
            return f"{NUMBERS[Number.AC]} {ac_bonus_text(by, rules)}"
        case m.ChangeNumber(number, by):
            return f"{NUMBERS[number]} {signed(by)}"
        case m.ChangeSkill(skill, by):
            return f"{skill} {signed(by)}"
        case m.GrantSkill(skill, value):
            return _("%(skill)s at least %(value)s") % {"skill": skill, "value": value}
        case m.Resistance(damage_type, degree):
            return RESISTANCES[degree] % {"type": DAMAGE_TYPES[damage_type]}
        case m.Ability(name, chance):
            return _("At will: %(name)s, %(chance)s") % {
                "name": name,
                "chance": chance_text(chance),
            }
        case m.ExtraAttacks(count):
            return ngettext("%(n)s extra attack a round", "%(n)s extra attacks a round", count) % {
                "n": count
            }
        case m.Harm(dice, damage_type, each_round):
            text = (
                _("%(dice)s %(type)s damage each round")
                if each_round
                else _("%(dice)s %(type)s damage")
            )
            return text % {"dice": dice_text(dice), "type": DAMAGE_TYPES[damage_type]}
        case m.Heal(dice, each_round):
            text = _("Heals %(dice)s HP each round") if each_round else _("Heals %(dice)s HP")
            return text % {"dice": dice_text(dice)}
        case m.MixUp(chance):
            return _("Mixes up spells, %(chance)s") % {"chance": chance_text(chance)}
        case m.Emotion(emotion):
            return _("Induced emotion: %(emotion)s") % {
                "emotion": _(emotion) if emotion == URGE_TO_FLEE else emotion
            }
        case m.MindControl():
            return _("Control of the mind")
        case m.Words(words):
            return words


def cause_text(name: str) -> str:
    """Translates what stands in for the name of an effect whose source is hidden."""
    return _(name) if name == UNKNOWN else name


def duration_text(duration: Duration) -> str:
    """Returns a phrase such as “3 rounds”, “1 day” or “until a rest”."""
    n = duration.count
    match duration.span:
        case Span.ROUNDS:
            return ngettext("%(n)s round", "%(n)s rounds", n) % {"n": n}
        case Span.MINUTES:
            return ngettext("%(n)s minute", "%(n)s minutes", n) % {"n": n}
        case Span.HOURS:
            return ngettext("%(n)s hour", "%(n)s hours", n) % {"n": n}
        case Span.DAYS:
            return ngettext("%(n)s day", "%(n)s days", n) % {"n": n}
        case Span.UNTIL_REST:
            return _("until a rest")
        case Span.UNTIL_REMOVED:
            return _("until removed")


def time_left_text(effect: Effect) -> str:
    if effect.left is None:
        return duration_text(effect.duration)
    if effect.left == 0:
        return _("ends with this turn")
    if effect.duration.span is Span.ROUNDS:
        return duration_text(Duration(Span.ROUNDS, effect.left))
    return stretch_text(effect.left, most_parts=2)


def stretch_text(minutes: int, most_parts: int = 3) -> str:
    """Returns a phrase such as “1 day 2 hours”."""
    parts = []
    for span in (Span.DAYS, Span.HOURS, Span.MINUTES):
        count, minutes = divmod(minutes, MINUTES_IN[span])
        if count:
            parts.append(duration_text(Duration(span, count)))
    return " ".join(parts[:most_parts])


def attack_name(name: str) -> str:
    """Translates the name of bare hands, the one attack that nobody at the table has named."""
    return _(name) if name == BARE_HANDS.name else name


_ENDS_IN_A_BONUS = re.compile(r"(.+)([-−+]\d+)")


def damage_text(armed: Armed) -> str:
    """Returns a phrase such as “1d6+2”, with the type and the rounds if they are unusual."""
    attack = armed.attack
    dice, bonus = dice_text(attack.damage), armed.damage.total
    if bonus and attack.damage.divisor == 1 and (own := _ENDS_IN_A_BONUS.fullmatch(dice)):
        dice, bonus = own[1], bonus + int(own[2].replace("−", "-"))
    dice += signed(bonus) if bonus else ""
    also = (strikes_text(dice_text(harm.dice), harm.damage_type, 1) for harm in armed.also)
    return " + ".join([strikes_text(dice, attack.damage_type, attack.rounds), *also])


def strikes_text(dice: str, damage_type: DamageType, rounds: int) -> str:
    parts = [dice]
    if damage_type is not DamageType.PHYSICAL:
        parts.append(str(DAMAGE_TYPES[damage_type]))
    if rounds > 1:
        parts.append(duration_text(Duration(Span.ROUNDS, rounds)))
    return ", ".join(parts)


def profession_text(spec: ProfessionSpec) -> str:
    """Returns in one line what a profession gives."""
    parts = [f"{skill.name} {skill.value}" for skill in spec.skills]
    if spec.all_weapons:
        parts.insert(0, _("Every weapon skill %(value)s") % {"value": spec.all_weapons})
    if spec.casts:
        parts.append(_("Casts spells"))
    return "; ".join(parts)
