"""Casting a spell from the sheet, and the step by which a fight casts one."""

from collections.abc import Sequence

from django.utils.translation import gettext_noop

from campaigns.core.act import Act
from campaigns.core.action import action
from campaigns.core.models import Phase
from campaigns.rules.names import Key
from campaigns.rules.refusals import Refusal
from characters.rules.powers.using import ChosenMana, Ticked, ticking
from characters.rules.scene import Scene
from characters.sheets.actions.control import require_control, targets_in_sight
from characters.sheets.models import Sheet
from characters.sheets.scenes import bring_skill, playing
from magic.casting.queries import fight_dialog
from magic.rules import casting
from magic.rules.access import require_caster
from magic.spells.queries.spellbooks import KnownSpell, shelves, spellbook_from


@action("magic.cast")
def cast(
    act: Act,
    key: Key,
    spell: Key,
    targets: Sequence[Key] = (),
    ticked: Ticked = (),
    mana: ChosenMana = 0,
) -> None:
    row = act.get(Sheet, key)
    require_control(act, row)
    if act.campaign.phase == Phase.FIGHT and fight_dialog(act.viewer, key):
        raise Refusal(gettext_noop("A fight is on, so a spell takes a turn. Cast it in the fight."))
    with (
        playing(act, row, *targets_in_sight(act, targets)) as scene,
        ticking(scene, key, ticked, mana),
    ):
        cast_in(act, scene, key, spell, targets)


def cast_in(act: Act, scene: Scene, caster: Key, spell: Key, targets: Sequence[Key]) -> bool:
    """Casts, and tells whether it worked. The caller checks control and brings the targets."""
    sheet = scene[caster]
    if not sheet.is_creature:
        require_caster(sheet)
    book = spellbook_from(shelves(act.viewer), act.viewer, sheet)
    chosen = take_spell(book, spell, sheet.name)
    if chosen.barred:
        raise chosen.barred.refusal()
    if chosen.school and act.house_rules.schools_are_skills and not sheet.is_creature:
        bring_skill(act, scene, caster, chosen.school)
    return casting.cast(
        scene,
        caster,
        chosen.spec,
        targets,
        known=[known.spec for known in book if not known.barred],
        schools={known.spec.school: known.school for known in book},
    )


def take_spell(book: Sequence[KnownSpell], key: Key, caster: str) -> KnownSpell:
    for known in book:
        if known.key == key:
            return known
    raise Refusal(
        gettext_noop("%(name)s has no such spell. Choose another."), field="spell", name=caster
    )
