"""The choice of a spell and its targets, with the odds that the viewer may know."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from django.utils.translation import gettext as _

from campaigns.core.forms.base import worded
from campaigns.core.hooks import Hook
from campaigns.core.viewer import Viewer
from campaigns.rules.house_rules import HouseRules
from campaigns.rules.names import Key
from campaigns.rules.refusals import Refusal
from characters.powers.queries import Offering, offering
from characters.rules.checks import require_free
from characters.rules.derive import derive
from characters.rules.hitting import odds_of_attack
from characters.rules.powers.power import spends_chosen_mana
from characters.rules.powers.results import Ban
from characters.rules.sheet import SheetValue
from characters.sheets.queries.sheets import InPlay, glance
from characters.sheets.text.numbers import percent
from magic.rules.casting import attack_bonus, blow_of_spell, odds, require_mana
from magic.rules.specs import Aim, Working
from magic.spells.queries.spellbooks import KnownSpell, spellbook
from magic.spells.text import SpellWords, spell_words

# A fight answers with the address of its own dialog for a sheet that is in it.
fight_casting: Hook[Callable[[Viewer, Key], str | None]] = Hook()


@dataclass(frozen=True, slots=True)
class Offered:
    """A spell as it is shown to its caster."""

    known: KnownSpell
    words: SpellWords
    odds: str  # where no target changes them
    why_not: str


@dataclass(frozen=True, slots=True)
class SpellTarget:
    sheet: SheetValue
    health: str
    odds: str


def fight_dialog(viewer: Viewer, sheet: Key) -> str | None:
    return next((url for ask in fight_casting if (url := ask(viewer, sheet))), None)


def offered(viewer: Viewer, sheet: SheetValue) -> list[Offered]:
    rules = viewer.house_rules
    return [
        Offered(
            known,
            spell_words(known.spec, rules),
            percent(odds(sheet, known.spec, rules, school=known.school))
            if known.spec.working is Working.CHECK
            else "",
            _why_not(sheet, known, rules),
        )
        for known in spellbook(viewer, sheet)
    ]


def cast_choices(
    viewer: Viewer, caster: InPlay, targets: Sequence[SheetValue], *, chosen: Key = ""
) -> dict[str, Any]:
    """Returns the spells to choose from or, once one is chosen, its targets."""
    spells = [spell for spell in offered(viewer, caster.value) if not spell.known.barred]
    spell = next((spell for spell in spells if spell.known.key == chosen), None)
    if spell is None:
        spells.sort(key=lambda spell: (bool(spell.why_not), -spell.known.spec.level))
        return {"caster": caster, "spells": spells}
    beside, spec = offering(viewer, caster.row.value, spell=True), spell.known.spec
    if spends_chosen_mana(spec.mechanics):
        beside = Offering(beside.ticks, max(1, spec.cost))
    aimed = _targets(viewer, caster, spell, targets)
    return {"caster": caster, "spell": spell, "targets": aimed, "offering": beside}


def _targets(
    viewer: Viewer, caster: InPlay, spell: Offered, among: Sequence[SheetValue]
) -> list[SpellTarget]:
    """Returns the possible targets, with the side that the spell is likely meant for first."""
    spec = spell.known.spec
    if spec.aim in (Aim.SELF, Aim.NOBODY):
        return []
    seen = [one for one in among if not one.dead]
    seen.sort(key=lambda one: (one.side is caster.value.side) == spec.is_hostile)
    return [_target(viewer, caster, spell.known, one) for one in seen]


def _target(viewer: Viewer, caster: InPlay, known: KnownSpell, one: SheetValue) -> SpellTarget:
    if not viewer.sees_numbers_of(one.who):
        return SpellTarget(one, "", "")
    derived = derive(one, viewer.house_rules)
    health = _("%(hp)s of %(most)s HP") % {"hp": one.hp, "most": derived.max_hp.total}
    if known.spec.working is not Working.ATTACK:
        return SpellTarget(one, health, "")
    scene, key = glance(viewer.campaign, [caster.value, one]), caster.value.key
    bonus = attack_bonus(caster.value, viewer.house_rules, known.school)
    chance = odds_of_attack(scene, one.key, bonus, blow_of_spell(key, known.spec))
    return SpellTarget(one, health, percent(chance))


def _why_not(sheet: SheetValue, known: KnownSpell, rules: HouseRules) -> str:
    if known.barred:
        return worded(known.barred.refusal())
    try:
        require_free(sheet, Ban.CAST, rules)
        require_mana(sheet, known.spec)
    except Refusal as refusal:
        return worded(refusal)
    return ""
