"""A deed that was chosen ahead, in words."""

from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from campaigns.core.viewer import Viewer
from characters.powers.queries import powers_in_hand
from characters.sheets.text.mechanics import attack_name
from characters.sheets.text.numbers import deed_text
from combat.fights.queries.running import Running
from combat.rules.deeds import Deed, Doing
from magic.spells.queries.spellbooks import spellbook


def deed_words(viewer: Viewer, now: Running, deed: Deed) -> str:
    """Names only the targets that the viewer still sees."""
    what = _what(viewer, now, deed) or _("Something else")
    targets = [now.battle.scene[key].name for key in deed.targets if now.battle.is_present(key)]
    return f"{what} → {', '.join(targets)}" if targets else what


def _what(viewer: Viewer, now: Running, deed: Deed) -> str | None:
    sheet, using = now.battle.scene[deed.actor], deed.using
    match deed.doing:
        case Doing.ATTACK:
            names = {
                one.key: attack_name(one.attack.name) for one in now.derived(sheet.key).attacks
            }
        case Doing.SPELL:
            names = {one.key: one.spec.name for one in spellbook(viewer, sheet)}
        case Doing.POWER:
            names = {one.key: one.name for one in powers_in_hand(viewer, now.rows[sheet.key].value)}
        case Doing.THING | Doing.GEAR:
            names = {one.key: one.spec.name for one in sheet.build.things}
        case Doing.PASS:
            return pgettext("turn", "Pass")
        case Doing.WAIT:
            return pgettext("turn", "Wait")
        case Doing.FLIGHT:
            return _("Flee")
        case _:
            return deed_text(using, viewer.house_rules)
    return names.get(using)
