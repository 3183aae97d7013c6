"""The card of a creature."""

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from campaigns.core.viewer import Viewer
from campaigns.journal.text import dice_text
from campaigns.library.queries.shelves import names_of
from campaigns.rules.cards import Card, Detail
from campaigns.rules.house_rules import HouseRules
from characters.inventions.text.cards import details_of, features_of
from characters.powers.text.sentences import mechanics_text
from characters.rules.powers.power import needs_duration
from characters.rules.specs import Attack
from characters.rules.stats import ORDINARY, Stat
from characters.sheets.text.mechanics import duration_text, strikes_text
from characters.sheets.text.numbers import ac_text, signed, stat_short
from combat.rules.creatures import CreatureSpec
from magic.kinds import SPELL


def creature_card(spec: CreatureSpec, viewer: Viewer) -> Card:
    rules = viewer.house_rules
    hp = f"{spec.hp} ({dice_text(spec.hp_dice)})" if spec.hp_dice else spec.hp
    tags = [f"{_('HP')} {hp}", f"{_('AC')} {ac_text(spec.ac, rules)}"]
    if (blows := spec.attacks_per_round) > 1:
        tags.append(ngettext("%(n)s attack a round", "%(n)s attacks a round", blows) % {"n": blows})
    if spec.mana:
        tags.append(_("%(cost)s mana") % {"cost": spec.mana})
    if spec.morale and rules.morale:
        tags.append(f"{_('Morale')} {spec.morale}")
    unusual = (stat for stat in Stat if spec.stats[stat] != ORDINARY)
    lines = {
        _("Stats"): ", ".join(f"{stat_short(stat, rules)} {spec.stats[stat]}" for stat in unusual),
        _("Spells"): ", ".join(names_of(viewer, SPELL.name, spec.spells).values()),
    }
    return Card(
        spec.name,
        spec.description,
        (
            *(_attack(attack, rules) for attack in spec.attacks),
            *details_of(spec.mechanics, rules),
            *(Detail(text, label) for label, text in lines.items() if text),
        ),
        tuple(tags),
        _("%(xp)s XP") % {"xp": spec.worth},
        features_of(spec.mechanics) | {f"hp:{spec.hp.bit_length()}", f"ac:{spec.ac // 2}"},
        emblem=spec.shown_emblem(),
    )


def _attack(attack: Attack, rules: HouseRules) -> Detail:
    damage = strikes_text(dice_text(attack.damage), attack.damage_type, attack.rounds)
    text = _("%(bonus)s to hit · %(damage)s") % {"bonus": signed(attack.bonus), "damage": damage}
    notes = [_("Several targets")] if attack.area else []
    if attack.save:
        notes.append(_("%(stat)s check for half") % {"stat": stat_short(attack.save, rules)})
    if left := attack.inflicts:
        lasts = duration_text(left.duration) if needs_duration(left.mechanics) else ""
        does = filter(None, [mechanics_text(left.mechanics, rules), lasts])
        notes.append(f"{left.name}: {', '.join(does)}")
    label = f"{attack.name} ×{attack.count}" if attack.count > 1 else attack.name
    return Detail(text, label, "; ".join(notes))
