"""What is open to a viewer now: the attack with its odds, and the turn's other actions."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from django.utils.safestring import SafeString
from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop, pgettext

from campaigns.core.forms.base import worded
from campaigns.core.viewer import Viewer
from campaigns.faces.queries import ShownFace
from campaigns.live.fragments import fragment
from campaigns.live.regions import Audience, region
from campaigns.rules.facts import Secrecy
from campaigns.rules.names import Key
from campaigns.rules.refusals import NotAllowed, Refusal, Stale
from characters.powers.queries import FightInView, Offering, counters_of, offering, powers_in_hand
from characters.rules.arms import Armed
from characters.rules.hitting import blow_of, odds_of_attack
from characters.rules.powers.results import Ban
from characters.rules.sheet import SheetValue, Side
from characters.sheets.text.mechanics import attack_name, damage_text
from characters.sheets.text.numbers import percent, signed
from combat.fights.queries.fighters import card, fighter_face, health
from combat.fights.queries.plans import deed_words
from combat.fights.queries.running import Running, running_fight
from combat.rules.attacks import attacks_left, extras_left, forced_target, open_attacks, pack_of
from combat.rules.battle import NOT_IN_THE_FIGHT
from combat.rules.deeds import Doing
from combat.rules.plans import require_unchanged
from magic.rules.access import casts

OWN = "combat/fights/fighter.html#own"
AHEAD = "combat/fights/turn.html#ahead"
FOR_DAMAGE = ":damage"  # ends a weapon's value where its skill is to add to damage


class Weapon(NamedTuple):
    value: str
    name: str
    numbers: str
    chosen: bool


class Odds(NamedTuple):
    weapons: str  # the values of those that share these odds, with commas; empty for all
    text: str
    chosen: bool


class AttackTarget(NamedTuple):
    key: Key
    name: str
    health: str
    odds: tuple[Odds, ...]
    chosen: bool
    face: ShownFace


class Aiming(NamedTuple):
    weapons: tuple[Weapon, ...]
    foes: tuple[AttackTarget, ...]
    others: tuple[AttackTarget, ...]  # one's own side, and the fainted
    offering: Offering

    @property
    def has_foes(self) -> bool:
        return bool(self.foes)


class TurnOption(NamedTuple):
    """An action that needs a dialog."""

    label: str
    icon: str
    url: str
    doing: Doing | None = None  # if it can be done by choices alone, with no typing
    shortcut: str = ""


def played(viewer: Viewer, key: Key) -> tuple[Running, SheetValue]:
    """Returns the fight and a fighter in it. It refuses one whom the viewer may not play."""
    now = running_fight(viewer)
    if not (now and now.battle.is_present(key)):
        raise Stale(NOT_IN_THE_FIGHT)
    if not now.is_played_by(viewer, key):
        raise NotAllowed(
            gettext_noop("%(name)s is not yours to play."), name=now.battle.scene[key].name
        )
    return now, now.battle.scene[key]


def aiming(viewer: Viewer, now: Running, actor: SheetValue, *, area: bool = False) -> Aiming:
    habits = (habit[1:] for habit in now.fight.habits if habit[0] == actor.key)
    last_weapon, last_target = next(habits, ("", ""))
    attacks = [each for each in open_attacks(now.battle, actor.key) if each.attack.area or not area]
    usual = min(attacks, key=lambda armed: armed.key != last_weapon, default=None)
    weapons = dict(each for armed in attacks for each in _weapons(armed, armed is usual))
    foes, others = [], []
    for sheet in targetable(now):
        if sheet.standing and sheet.side is not actor.side:
            foes.append(sheet)
        elif sheet is not actor:
            others.append(sheet)
    chosen = forced_target(now.battle, actor.key) or (
        foes[0].key if len(foes) == 1 else last_target
    )
    return Aiming(
        tuple(weapons),
        tuple(_target(viewer, now, actor, one, weapons, chosen=one.key == chosen) for one in foes),
        tuple(_target(viewer, now, actor, one, weapons, chosen=False) for one in others),
        offering(viewer, now.rows[actor.key].value),
    )


def targetable(now: Running) -> list[SheetValue]:
    return [sheet for sheet in now.fighters if not sheet.dead]


def _weapons(armed: Armed, chosen: bool) -> Iterator[tuple[Weapon, Armed]]:
    for value, way in ((armed.key, armed), (armed.key + FOR_DAMAGE, armed.for_damage)):
        if way:
            details = {"bonus": signed(way.to_hit.total), "damage": damage_text(way)}
            numbers = _("%(bonus)s to hit · %(damage)s") % details
            name = attack_name(way.attack.name)
            yield Weapon(value, name, numbers, chosen and way is armed), way


def _target(
    viewer: Viewer,
    now: Running,
    actor: SheetValue,
    sheet: SheetValue,
    weapons: dict[Weapon, Armed],
    *,
    chosen: bool,
) -> AttackTarget:
    face = fighter_face(viewer, now, sheet)
    if not viewer.sees_numbers_of(sheet.who):
        words = health(viewer, now, sheet)
        return AttackTarget(sheet.key, sheet.name, words.text if words else "", (), chosen, face)
    derived = now.derived(sheet.key)
    sharing: dict[float, list[Weapon]] = {}
    for weapon, armed in weapons.items():
        chance = odds_of_attack(
            now.battle.scene, sheet.key, armed.to_hit, blow_of(actor.key, armed)
        )
        sharing.setdefault(chance, []).append(weapon)
    odds = [
        Odds(
            ",".join(weapon.value for weapon in alike) if len(sharing) > 1 else "",
            percent(chance) if chance else _("cannot hit"),
            any(weapon.chosen for weapon in alike),
        )
        for chance, alike in sharing.items()
    ]
    hp = _("%(hp)s of %(most)s HP") % {"hp": sheet.hp, "most": derived.max_hp.total}
    return AttackTarget(sheet.key, sheet.name, hp, tuple(odds), chosen, face)


def turn_options(viewer: Viewer, now: Running, actor: SheetValue) -> Iterator[TurnOption]:
    def choosing(kind: str) -> str:
        return viewer.url("choose_deed", actor.key, kind)

    things = [thing.spec for thing in actor.build.things]
    ahead = now.battle.acting != actor.key
    attacks = (
        open_attacks(now.battle, actor.key) if ahead or attacks_left(now.battle, actor.key) else ()
    )
    if any(armed.attack.area for armed in attacks):
        yield TurnOption(_("Several targets"), "people", choosing("area"))
    if not ahead and (now.battle.made or now.battle.spent):
        return
    if casts(actor) and now.derived(actor.key).ban_on(Ban.CAST) is None:
        yield TurnOption(
            _("Spell"), "spell", viewer.url("choose_spell", actor.key), Doing.SPELL, "S"
        )
    if any(thing.consumable for thing in things):
        yield TurnOption(_("Use a thing"), "flask", choosing("thing"), Doing.THING)
    if now.derived(actor.key).abilities:
        yield TurnOption(_("Ability"), "star", choosing("ability"), Doing.ABILITY)
    yield TurnOption(pgettext("turn", "Check"), "dice", choosing("check"), Doing.SKILL)
    if not all(thing.is_plain for thing in things):
        yield TurnOption(_("Change gear"), "shield", choosing("gear"), Doing.GEAR)
    yield TurnOption(_("Something else"), "quest", choosing("words"))


@region("fight_turn", "combat/fights/turn.html#panel", Audience.PERSONAL, urgent=True)
def _turn(viewer: Viewer, key: Key) -> dict[str, Any] | SafeString:
    now = running_fight(viewer)
    if now is None:
        return {}
    battle, acting = now.battle, now.acting
    mine = now.played_by(viewer)
    able = [sheet for sheet in mine if sheet.standing]
    characters = [s for s in mine if not viewer.is_gm and (s is acting or not s.is_creature)]
    # Whoever is under control of the mind still sees their own character.
    if not characters and viewer.member:
        me = viewer.member.pk
        characters = [
            s for s in now.fighters if not s.is_creature and now.rows[s.key].player_id == me
        ]
    powers = {
        sheet.key: powers_in_hand(viewer, now.rows[sheet.key].value)
        for sheet in able
        if now.derived(sheet.key).powers.every and battle.can_act(sheet.key)
    }
    cards, several = (card(viewer, now, one) for one in characters), len(characters) > 1
    own = SafeString("".join(fragment(viewer, OWN, card=one, named=several) for one in cards))
    if not viewer.is_gm and not any(one is acting for one in able):
        idle = (one for one in able if one.key not in battle.waiting)
        own += SafeString("".join(_ahead(viewer, now, one, named=len(able) > 1) for one in idle))
    context: dict[str, Any] = {
        "unrolled": [
            battle.scene[key]
            for key in now.unrolled
            if viewer.is_gm or now.is_played_by(viewer, key)
        ],
        "waiting": [sheet for sheet in able if sheet.key in battle.waiting],
        "extras": [sheet for sheet in able if extras_left(battle, sheet.key)],
        "free_powers": [
            (battle.scene[key], power)
            for key, held in powers.items()
            for power in held
            if power.use == "free" and not power.why_not
        ],
    }
    if acting and any(sheet is acting for sheet in able):
        left, pack = attacks_left(battle, acting.key), len(pack_of(battle, acting.key))
        context |= {
            "actor": acting,
            "actor_face": fighter_face(viewer, now, acting),
            "aiming": (aim := aiming(viewer, now, acting) if left else None),
            "may_spread": pack > 1 and aim is not None and len(aim.foes) > 1,
            "attacks_left": left,
            "pack": pack if pack > 1 else 0,
            "made": len(battle.made),
            "acted": bool(battle.made or battle.spent),
            "options": tuple(turn_options(viewer, now, acting)),
            "powers": [power for power in powers.get(acting.key, ()) if power.use == "action"],
            "switches": [power for power in powers.get(acting.key, ()) if power.switch],
            "counters": counters_of(viewer, now.rows[acting.key].value),
            "handed_back": (plan := now.plan_of(acting.key)) and plan.handed_back and plan,
            "planned": plan and deed_words(viewer, now, plan.deed),
            "unseen": acting.who.secrecy is Secrecy.HIDDEN,
            "cover": now.cover if viewer.is_gm else None,
            "actor_effects": card(viewer, now, acting).effects if viewer.is_gm else (),
        }
    if not viewer.is_gm and not any(context.values()):
        return own  # most players, most of the time
    return context | {
        "fighting": True,
        "own": own,
        "round": battle.scene.round,
        "acting": acting,
        "stands_still": viewer.is_gm and not acting and not now.unrolled,
        "is_won": not any(one.standing and one.side is Side.FOES for one in now.fighters),
        "stalled_at": battle.acting or "",
    }


def _ahead(viewer: Viewer, now: Running, sheet: SheetValue, *, named: bool) -> SafeString:
    plan = now.plan_of(sheet.key)
    chosen = deed_words(viewer, now, plan.deed) if plan and not plan.handed_back else ""
    name = sheet.name if named else ""
    doubt = ""
    try:
        if plan and chosen:
            require_unchanged(now.battle, plan)
    except Refusal as refusal:
        doubt = worded(refusal)
    return fragment(viewer, AHEAD, key=sheet.key, name=name, chosen=chosen, doubt=doubt)


def spell_dialog(viewer: Viewer, key: Key) -> str | None:
    now = running_fight(viewer)
    return viewer.url("choose_spell", key) if now and now.battle.is_present(key) else None


def in_view(viewer: Viewer) -> FightInView | None:
    now = running_fight(viewer)
    return (
        FightInView(now.fighters, now.battle.scene.round, "take_turn", now.battle.acting)
        if now
        else None
    )
