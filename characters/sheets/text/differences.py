"""What differs between two states of one sheet."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from django.utils.translation import gettext as _

from campaigns.rules.cards import Shift
from campaigns.rules.house_rules import HouseRules
from characters.powers.text.sentences import mechanic_text
from characters.rules.derive import Derived, derive
from characters.rules.mechanics import ExtraAttacks, MixUp, Number, Resistance
from characters.rules.powers.power import Mechanic
from characters.rules.sheet import SheetValue
from characters.rules.stats import Stat
from characters.sheets.text.mechanics import NUMBERS, attack_name, damage_text
from characters.sheets.text.numbers import ac_text, plain, signed, stat_name


@dataclass(frozen=True, slots=True)
class _Reading:
    label: str
    text: str
    worth: float | None = None  # where more is plainly better


def shifts(before: SheetValue, after: SheetValue, rules: HouseRules) -> list[Shift]:
    was, now = dict(_readings(before, rules)), dict(_readings(after, rules))
    found = []
    for key, reading in (now | {key: was[key] for key in was if key not in now}).items():
        old, new = was.get(key), now.get(key)
        if old == new:
            continue
        gain = (new.worth or 0 if new else 0) - (old.worth or 0 if old else 0)
        texts = (old.text if old else "", new.text if new else "")
        found.append(Shift(reading.label, *texts, "good" if gain > 0 else "bad" if gain else ""))
    return found


def shifts_text(found: Iterable[Shift]) -> str:
    """Returns in one line what changes, leaving out what merely comes or goes."""
    changed = (one for one in found if one.before and one.after)
    return "; ".join(f"{one.label}: {one.before} → {one.after}" for one in changed)


def _readings(sheet: SheetValue, rules: HouseRules) -> Iterator[tuple[str, _Reading]]:
    derived, build = derive(sheet, rules), sheet.build
    if build.race:
        yield "race", _Reading(_("Race"), build.race.spec.name)
    if build.profession:
        yield "profession", _Reading(_("Profession"), build.profession.spec.name)
    if build.specialty:
        yield "specialty", _Reading(_("Specialty"), build.specialty)
    inborn = build.race.spec.traits if build.race else ()
    for trait in (*inborn, *(trait.spec for trait in build.traits)):
        yield f"trait:{trait.name}", _Reading(_("Trait"), trait.name)
    for stat in Stat:
        score = derived.score(stat)
        text = f"{score} ({signed(derived.modifier(stat))})"
        yield stat, _Reading(stat_name(stat, rules), text, score)
    yield "ac", _Reading(_("AC"), ac_text(derived.ac.total, rules), derived.ac.total)
    for label, number in (
        (str(NUMBERS[Number.MAX_HP]), derived.max_hp.total),
        (str(NUMBERS[Number.MAX_MANA]), derived.max_mana.total),
        (_("HP"), sheet.hp),
        (_("Mana"), sheet.mana),
        (_("XP"), sheet.xp),
        (_("Coins"), sheet.coins),
    ):
        yield label, _Reading(label, plain(number), number)
    for name, skill in derived.skills.items():
        yield f"skill:{name}", _Reading(skill.spec.name, str(skill.value.total), skill.value.total)
    yield from _attacks(derived)
    for mechanic in _powers(derived):
        text = mechanic_text(mechanic, rules)
        yield f"power:{text}", _Reading(_("In play"), text)
    for thing in build.things:
        reading = _Reading(thing.spec.name, f"× {thing.quantity}", thing.quantity)
        yield f"thing:{thing.key}", reading


def _attacks(derived: Derived) -> Iterator[tuple[str, _Reading]]:
    for armed in derived.attacks:
        name, bonus = attack_name(armed.attack.name), armed.to_hit.total
        label = _("%(attack)s: to hit") % {"attack": name}
        yield f"hit:{armed.key}", _Reading(label, signed(bonus), bonus)
        label = _("%(attack)s: damage") % {"attack": name}
        mean = armed.attack.damage.mean + armed.damage.total
        yield f"damage:{armed.key}", _Reading(label, damage_text(armed), mean)


def _powers(derived: Derived) -> Iterator[Mechanic]:
    yield from derived.abilities
    yield from (Resistance(*pair) for pair in derived.resistances.items())
    yield from (mechanic for _source, mechanic in derived.recurring)
    yield from (held.power for held in derived.powers.every if not held.power.secret)
    if derived.extra_attacks:
        yield ExtraAttacks(derived.extra_attacks)
    if derived.mix_up:
        yield MixUp(derived.mix_up)
