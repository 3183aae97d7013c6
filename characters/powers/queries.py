"""Powers where their owner needs them: buttons, switches, ticks, counters and circumstances."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any, Literal, NamedTuple

from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from campaigns.core.forms.base import worded
from campaigns.core.hooks import Hook
from campaigns.core.viewer import GONE, Viewer
from campaigns.journal.queries.entries import facts_on_top
from campaigns.live.regions import Audience, region
from campaigns.rules.facts import Secrecy
from campaigns.rules.names import Key, fold
from campaigns.rules.refusals import NotFound
from characters.powers.text.sentences import sentence_of
from characters.powers.text.voice import Voice
from characters.rules.derive import derive
from characters.rules.effects import Steady
from characters.rules.powers import terms as t
from characters.rules.powers import uses, using
from characters.rules.powers.clauses import CounterAtLeast
from characters.rules.powers.holding import HeldPower
from characters.rules.powers.moments import USED, When
from characters.rules.powers.power import first, is_hostile, parts_in
from characters.rules.powers.results import ChangeCounter, Rises
from characters.rules.powers.weighing import MayRollAgain
from characters.rules.scene import Scene
from characters.rules.sheet import SheetValue
from characters.sheets.queries.sheets import control_of, glance, open_sheet, party
from characters.sheets.text.mechanics import cause_text


@dataclass(frozen=True, slots=True)
class FightInView:
    """A running fight as a viewer knows it, for those who cannot import fights."""

    fighters: Sequence[SheetValue]
    round: int
    turn_route: str
    acting: Key | None


fight_in_view: Hook[Callable[[Viewer], FightInView | None]] = Hook()


@dataclass(frozen=True, slots=True)
class ShownPower:
    key: str
    name: str
    text: str
    left: str
    why_not: str
    use: Literal["", "action", "free"]
    dialog: str  # the address at which to choose targets or mana, if it needs either
    switch: Literal["", "on", "off"]
    has_namesake: bool = False  # so that its button must say what it does


class Tick(NamedTuple):
    value: str
    label: str
    note: str = ""


class Offering(NamedTuple):
    """What may be chosen beside an attack or a spell."""

    ticks: tuple[Tick, ...]
    least_mana: int  # above 0 if the mana to spend is chosen


def powers_in_hand(viewer: Viewer, sheet: SheetValue) -> list[ShownPower]:
    """Returns the known powers that are used or limited. It takes the sheet as it is stored."""
    known = _known(viewer, sheet)
    scene = glance(viewer.campaign, [sheet]) if known else None
    shown = [
        _shown(viewer, scene, sheet, held)
        for held in known
        if scene and (held.power.when in USED or held.power.costs)
    ]
    names = Counter(one.name for one in shown if one.use)
    return [replace(one, has_namesake=names[one.name] > 1) for one in shown]


def counters_of(viewer: Viewer, sheet: SheetValue) -> list[tuple[str, int]]:
    named = {
        (held.thing, fold(part.counter)): part.counter
        for held in _known(viewer, sheet)
        for part in parts_in(held.power)
        if isinstance(part, ChangeCounter | CounterAtLeast | t.CounterCost)
    }
    return [(name, uses.counter_of(sheet, thing, name)) for (thing, _), name in named.items()]


def steady_on(viewer: Viewer, sheet: SheetValue) -> list[Steady]:
    """Returns the auras and conditional powers that now hold on a sheet, as the viewer has it."""
    return [one for one in sheet.build.steady if viewer.is_gm or not one.secret]


def offering(viewer: Viewer, sheet: SheetValue, *, spell: bool = False) -> Offering:
    answering = using.answering(derive(sheet, viewer.house_rules), spell=spell)
    if not answering:
        return Offering((), 0)
    scene = glance(viewer.campaign, [sheet])
    ready = [held for held in answering if not uses.unmet(scene, sheet.key, held)]
    holding = {*map(fold, scene.circumstances), *(fold(one.name) for one in sheet.build.effects)}
    asked = using.circumstances_of(ready)
    ticked = [held for held in ready if t.WhenTicked() in held.power.limits]
    costs = (first(held.power.limits, t.ManaCost) for held in ready)
    return Offering(
        (
            *(Tick(name, name) for folded, name in asked.items() if folded not in holding),
            *(Tick(held.key, _name(sheet, held), _note(scene, sheet, held)) for held in ticked),
        ),
        min((cost.mana for cost in costs if cost and cost.or_more), default=0),
    )


def circumstances_asked(viewer: Viewer, sheets: Iterable[SheetValue]) -> dict[str, str]:
    viewer.require_gm()
    powers = (held for one in sheets for held in derive(one, viewer.house_rules).powers.every)
    return using.circumstances_of(powers)


def power_choices(viewer: Viewer, key: Key, power: str) -> dict[str, Any]:
    """Returns what the dialog of a power offers: its targets, and the mana to spend."""
    owner = open_sheet(viewer, key).row.value
    held = next((one for one in _known(viewer, owner) if one.key == power), None)
    if held is None or held.power.when not in USED:
        raise NotFound(GONE)
    fight = _fight(viewer)
    fight = fight if fight and any(one.key == key for one in fight.fighters) else None
    among = fight.fighters if fight else [one.value for one in party(viewer)]
    raises, most = first(held.power.then, Rises), using.most_targets(held)
    hostile = is_hostile(held.power.then)
    targets = sorted(
        (one for one in among if most and (raises or not one.dead)),
        key=lambda one: (one.side is owner.side) == hostile,
    )
    cost = first(held.power.limits, t.ManaCost)
    return {
        "power": _shown(viewer, glance(viewer.campaign, [owner]), owner, held),
        "url": viewer.url(fight.turn_route if fight else "use_power", key),
        "round": fight and fight.round,
        "ahead": fight and fight.acting != key and held.power.when is When.USE,
        "targets": [(one.key, one.name) for one in targets],
        "several": most > 1,
        "hostile": hostile,
        "least_mana": cost.mana if cost and cost.or_more else 0,
    }


@region("moment", "characters/powers/play.html#moment", Audience.PERSONAL)
def _moment(viewer: Viewer, key: Key) -> dict[str, Any] | SafeString:
    """Shows the circumstances, and offers a second try. Most tables have neither."""
    holding = {fold(name): name for name in viewer.campaign.circumstances}
    named = holding
    if viewer.is_gm:
        fight = _fight(viewer)
        sheets = fight.fighters if fight else [one.value for one in party(viewer)]
        # Everyone reads these, so a hidden foe's are set in its own tools alone.
        seen = (one for one in sheets if one.who.secrecy is not Secrecy.HIDDEN)
        named = circumstances_asked(viewer, seen) | holding
    context = {
        "circumstances": [(name, folded in holding) for folded, name in sorted(named.items())],
        "tries": list(_second_tries(viewer)),
    }
    return context if any(context.values()) else SafeString("")


def _second_tries(viewer: Viewer) -> Iterator[tuple[int, MayRollAgain]]:
    for number, offer in facts_on_top(viewer, MayRollAgain):
        with suppress(NotFound):
            sheet = open_sheet(viewer, offer.who.key)
            if control_of(viewer.member, sheet.row, sheet.derived):
                yield number, offer


def _fight(viewer: Viewer) -> FightInView | None:
    return next(filter(None, (ask(viewer) for ask in fight_in_view)), None)


def _known(viewer: Viewer, sheet: SheetValue) -> list[HeldPower]:
    every = derive(sheet, viewer.house_rules).powers.every
    return [one for one in every if viewer.is_gm or not one.power.secret]


def _name(sheet: SheetValue, held: HeldPower) -> str:
    return held.true_name or cause_text(uses.name_of(sheet, held))


def _left(scene: Scene, sheet: SheetValue, held: HeldPower) -> str:
    left = uses.uses_left(scene, sheet.key, held)
    return "" if left is None else _("%(n)s left") % {"n": left}


def _note(scene: Scene, sheet: SheetValue, held: HeldPower) -> str:
    """Names the weapon that a tick is for, since the ticks stand beside all weapons."""
    weapons = (one.spec.name for one in sheet.build.things if held.weapon and one.key == held.thing)
    own = (name for name in weapons if name != held.name)
    return ", ".join(filter(None, [*own, _left(scene, sheet, held)]))


def _shown(viewer: Viewer, scene: Scene, sheet: SheetValue, held: HeldPower) -> ShownPower:
    power, refusal = held.power, using.why_not(scene, sheet.key, held)
    cost = first(power.limits, t.ManaCost)
    used = power.when in USED and not power.secret
    asks = using.most_targets(held) or (cost and cost.or_more)
    return ShownPower(
        held.key,
        _name(sheet, held),
        sentence_of(power, Voice(viewer.house_rules, viewer.is_gm)),
        _left(scene, sheet, held),
        worded(refusal) if refusal else "",
        "" if not used else "action" if power.when is When.USE else "free",
        viewer.url("choose_power", sheet.key, held.key) if asks and used else "",
        ("off" if uses.is_off(sheet, held) else "on") if using.has_switch(held) else "",
    )
