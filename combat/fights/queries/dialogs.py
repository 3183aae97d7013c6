"""What the dialogs of a fight offer."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from campaigns.core.long_lists import STEP, Window
from campaigns.core.viewer import Viewer
from campaigns.library.queries.entries import listed
from campaigns.library.queries.shelves import rows_of
from campaigns.rules.matching import Wanted
from campaigns.rules.names import Key, fold
from campaigns.rules.refusals import Stale
from characters.kinds import THING
from characters.powers.queries import circumstances_asked, powers_in_hand
from characters.rules.checks import odds_of_check, skill_target
from characters.rules.powers.moments import Whom
from characters.rules.powers.power import first
from characters.rules.powers.terms import FewTargets
from characters.rules.specs import SkillKind, ThingSpec
from characters.rules.stats import Stat
from characters.rules.sums import Sum
from characters.sheets.models import Sheet, Status
from characters.sheets.queries.sheets import InPlay, party
from characters.sheets.text.numbers import percent, stat_name
from combat.bestiary.queries import tags_in_use
from combat.fights.models import FoesShown
from combat.fights.queries.fighters import card
from combat.fights.queries.records import last_outcome, last_treasure
from combat.fights.queries.running import OVER, Running, running_fight
from combat.fights.queries.turns import aiming, played, targetable, turn_options
from combat.kinds import CREATURE, ENCOUNTER
from combat.rules.battle import NOT_IN_THE_FIGHT
from combat.rules.deeds import Doing
from combat.rules.ending import Lasting, lasting_on
from magic.casting.queries import cast_choices

MET_BEFORE = 60  # the latest creatures that got away


@dataclass(frozen=True, slots=True)
class Check:
    doing: Doing
    using: str
    name: str
    odds: str


def require_fight(viewer: Viewer) -> Running:
    if now := running_fight(viewer):
        return now
    raise Stale(OVER)


def muster(
    viewer: Viewer,
    *,
    afresh: bool = False,
    counts: Mapping[Key, int] | None = None,
    search: str = "",
) -> dict[str, Any]:
    """Returns all whom the GM may bring into the fight or, with `afresh`, into a new one.

    The creatures that `counts` has chosen already come first.
    """
    counts = {key: count for key, count in (counts or {}).items() if count}
    rows = [row for row in rows_of(viewer, CREATURE.name) if not row.archived]
    others = [row for row in rows if row.key not in counts]
    cut = Window(wanted=Wanted.typed(search)).cut(others, lambda row: row.name)
    shown = [*(row for row in rows if row.key in counts), *cut.rows]
    now = None if afresh else running_fight(viewer)
    present = [sheet.key for sheet in now.battle.present()] if now else []
    survivors = (
        viewer.all(Sheet)
        .filter(status=Status.CREATURE, hp__gt=0, summoner="")
        .exclude(key__in=present)
    )
    return at_hand(viewer, afresh=afresh) | {
        "creatures": [(CREATURE.read(row), counts.get(row.key, 0)) for row in shown],
        "more": cut.more,
        "long": len(rows) > STEP,
        "tags": tags_in_use(viewer, ""),
        "encounters": listed(viewer, ENCOUNTER),
        "met": survivors.order_by("-pk")[:MET_BEFORE],
    }


def at_hand(viewer: Viewer, *, afresh: bool = False) -> dict[str, Any]:
    """Returns the characters who may join, and whether they would join a fight that is on."""
    now = None if afresh else running_fight(viewer)
    living = (one.row for one in party(viewer) if not one.row.dead)
    return {
        "late": now is not None,
        "ways": list(FoesShown),
        "characters": [row for row in living if not (now and now.battle.is_present(row.key))],
    }


def deed_choices(viewer: Viewer, key: Key, kind: str) -> dict[str, Any]:
    now, actor = played(viewer, key)
    context: dict[str, Any] = {"actor": actor, "round": now.battle.scene.round}
    context["ahead"] = now.battle.acting != key and kind != "extra"
    things = actor.build.things
    match kind:
        case "ahead":
            context["aiming"], context["ahead"] = aiming(viewer, now, actor), True
            context["options"] = tuple(turn_options(viewer, now, actor))
            held = powers_in_hand(viewer, now.rows[key].value)
            context["powers"] = [power for power in held if power.use == "action"]
        case "extra" | "area":
            context["aiming"] = aiming(viewer, now, actor, area=kind == "area")
            context["several"] = any(armed.attack.area for armed in now.derived(key).attacks)
        case "thing":
            context["things"] = [thing for thing in things if thing.spec.consumable]
            seen = [s for s in now.fighters if s.standing or (s.side is actor.side and not s.dead)]
            context["targets"] = sorted(seen, key=lambda s: (s is not actor, s.side != actor.side))
            for thing in context["things"]:
                context.setdefault(_meant_as(thing.spec), []).append(thing.key)
            context["victims"] = sorted(seen, key=lambda s: (s.side is actor.side, s is actor))
            if any(thing.spec.only_heals for thing in context["things"]):
                known = (one for one in seen if viewer.sees_numbers_of(one.who))
                context["unhurt"] = {
                    s.key for s in known if s.hp >= now.derived(s.key).max_hp.total
                }
        case "gear":
            context["things"] = [t for t in things if not (t.spec.is_plain or t.spec.consumable)]
        case "ability":
            context["abilities"] = now.derived(key).abilities
        case "check":
            context["stats"], context["skills"] = _checks(viewer, now, key)
    return context


def _meant_as(spec: ThingSpec) -> str:
    """A burst needs a target only if it cannot reach everyone."""
    limited = [one for one in spec.bursts if first(one.limits, FewTargets)]
    if spec.bursts and not limited:
        return "unaimed"
    is_harmful = spec.is_for_foes or any(one.whom is not Whom.ALLIES for one in limited)
    return "harmful" if is_harmful else "helpful"


def _checks(viewer: Viewer, now: Running, key: Key) -> tuple[list[Check], list[Check]]:
    rules, derived, sheet = viewer.house_rules, now.derived(key), now.battle.scene[key]

    def odds(target: Sum, **of: Any) -> str:
        return percent(odds_of_check(now.battle.scene, key, target, **of))

    names = (s.spec.name for s in derived.skills.values() if s.kind is SkillKind.GENERAL)
    return (
        [
            Check(Doing.STAT, s.value, stat_name(s, rules), odds(derived.scores[s], stat=s))
            for s in Stat
        ],
        [
            Check(Doing.SKILL, name, name, odds(skill_target(sheet, name, rules), skill=name))
            for name in sorted(names, key=fold)
        ],
    )


def spell_choices(viewer: Viewer, key: Key, chosen: Key) -> dict[str, Any]:
    now, actor = played(viewer, key)
    caster = InPlay(now.rows[key], actor, now.derived(key))
    choices = cast_choices(viewer, caster, targetable(now), chosen=chosen)
    return choices | {
        "hidden": {"round": now.battle.scene.round},
        "ahead": now.battle.acting != key,
    }


def fighter_tools(viewer: Viewer, key: Key) -> dict[str, Any]:
    now = require_fight(viewer)
    if not now.battle.is_present(key):
        raise Stale(NOT_IN_THE_FIGHT)
    sheet = now.battle.scene[key]
    return {
        "sheet": sheet,
        "card": card(viewer, now, sheet),
        "derived": now.derived(key),
        "circumstances": [
            (name, sheet.build.effect(name) is not None)
            for name in circumstances_asked(viewer, now.fighters).values()
        ],
        "others": [other for other in now.battle.present() if other is not sheet],
    }


def lasting(viewer: Viewer) -> list[Lasting]:
    """Returns the effects that still harm or heal a living fighter each round."""
    sheets = require_fight(viewer).battle.scene.sheets.values()
    return [one for s in sheets if not s.dead for one in lasting_on(s, viewer.house_rules)]


def loot(viewer: Viewer) -> dict[str, Any]:
    """Returns the loot dialog's context. Its takers are those who lived through the last fight."""
    outcome = last_outcome(viewer)
    rows = [share.row for share in outcome.shares] if outcome else []
    takers = [row for row in rows if row.status == Status.ACTIVE and not row.dead]
    treasure = last_treasure(viewer)
    return {
        "takers": takers,
        "things": listed(viewer, THING),
        "fight": outcome.record.key if outcome else "",
        "coins": treasure.coins,
        "prizes": [(place, one) for place, one in enumerate(treasure.prizes) if not one.taken],
    }
