"""What a fighter may do with a turn, as a value that can be played, kept and played again."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import StrEnum
from typing import Annotated

from pydantic import StringConstraints

from campaigns.rules.facts import Fact, Who
from campaigns.rules.names import Key
from campaigns.rules.refusals import Refusal, gettext_noop
from characters.rules.checks import check_skill, check_stat, try_ability
from characters.rules.derive import derive
from characters.rules.mechanics import Bonus
from characters.rules.powers.moments import When
from characters.rules.powers.using import ChosenMana, Ticked, power_of, ticking, use_power
from characters.rules.stats import Stat
from characters.rules.things import take_off, thing_of, use_thing, wear
from combat.rules.attacks import extra_attack, group_attack, prey_of, turn_attack
from combat.rules.battle import Battle

MAX_WORDS = 500


class Doing(StrEnum):
    ATTACK = "attack"
    EXTRA_ATTACK = "extra"
    GROUP_ATTACK = "group"
    SPREAD_ATTACK = "spread"  # a group's, shared out among its foes
    SPELL = "spell"
    THING = "thing"
    ABILITY = "ability"
    POWER = "power"
    SKILL = "skill"
    STAT = "stat"
    GEAR = "gear"
    WORDS = "words"
    FLIGHT = "flight"
    PASS = "pass"
    WAIT = "wait"
    STEP_IN = "step_in"


ATTACKS = (Doing.ATTACK, Doing.EXTRA_ATTACK, Doing.GROUP_ATTACK, Doing.SPREAD_ATTACK)


@dataclass(frozen=True, slots=True)
class Deed:
    """One action. `using` is an attack's, spell's or thing's key, a name to check, or the words."""

    actor: Key
    doing: Doing
    using: Annotated[str, StringConstraints(max_length=MAX_WORDS)] = ""
    targets: tuple[Key, ...] = ()
    bonus: Bonus = 0
    damage_bonus: Bonus = 0
    for_damage: bool = False  # where the attacker chooses what the weapon skill adds to
    ticked: Ticked = ()
    mana: ChosenMana = 0


@dataclass(frozen=True, slots=True)
class TurnEnded(Fact):
    """A turn ended. It was `passed` if nothing was done, and `by_gm` if the GM skipped a player."""

    who: Who
    passed: bool
    by_gm: bool = False


@dataclass(frozen=True, slots=True)
class DeedDescribed(Fact):
    who: Who
    words: str


@dataclass(frozen=True, slots=True)
class FighterLeft(Fact):
    who: Who
    fled: bool


def play(battle: Battle, deed: Deed, cast: Callable[[], object]) -> None:
    """Plays a deed. `cast` works its spell, since the rules of fights know no spellbooks."""
    for target in deed.targets:
        battle.require_present(target)
    with ticking(battle.scene, battle.require_present(deed.actor).key, deed.ticked, deed.mana):
        _play(battle, deed, cast)


def _play(battle: Battle, deed: Deed, cast: Callable[[], object]) -> None:
    match deed.doing:
        case Doing.POWER if (
            power_of(battle.scene, deed.actor, deed.using).power.when is When.USE_FREELY
        ):
            use_power(battle.scene, deed.actor, deed.using, deed.targets)
            battle.carry_on()
        case doing if doing in ATTACKS:
            _attack(battle, deed)
        case Doing.WAIT:
            battle.wait(deed.actor)
        case Doing.STEP_IN:
            battle.step_in(deed.actor)
        case Doing.PASS:
            battle.require_turn(deed.actor)
            pass_turn(battle)
        case _:
            battle.require_action(deed.actor)
            _use_turn(battle, deed, cast)
            battle.end_turn()


def pass_turn(battle: Battle, *, by_gm: bool = False) -> None:
    battle.stalled = False
    if battle.acting and battle.is_present(battle.acting):
        passed = not (battle.made or battle.spent)
        battle.scene.tell(TurnEnded(battle.scene[battle.acting].who, passed, by_gm))
    battle.end_turn()


def _attack(battle: Battle, deed: Deed) -> None:
    derived = derive(battle.require_present(deed.actor), battle.scene.rules)
    armed = derived.attack(deed.using, for_damage=deed.for_damage)
    bonuses = {"bonus": deed.bonus, "damage_bonus": deed.damage_bonus}
    if deed.doing is Doing.SPREAD_ATTACK:
        group_attack(battle, deed.actor, prey_of(battle, deed.actor), armed.key, **bonuses)
    elif not deed.targets:
        raise Refusal(gettext_noop("Choose a target first."), field="targets")
    elif deed.doing is Doing.GROUP_ATTACK:
        group_attack(battle, deed.actor, deed.targets[:1], armed.key, **bonuses)
    elif deed.doing is Doing.EXTRA_ATTACK:
        extra_attack(battle, deed.actor, deed.targets, armed, **bonuses)
    else:
        turn_attack(battle, deed.actor, deed.targets, armed, **bonuses)


def _use_turn(battle: Battle, deed: Deed, cast: Callable[[], object]) -> None:
    scene, key = battle.scene, deed.actor
    match deed.doing:
        case Doing.SPELL:
            cast()
        case Doing.THING:
            if not deed.targets and thing_of(scene[key], deed.using).spec.is_for_foes:
                raise Refusal(gettext_noop("Choose a target first."), field="targets")
            use_thing(scene, key, deed.using, next(iter(deed.targets), None))
        case Doing.ABILITY:
            try_ability(scene, key, deed.using)
        case Doing.POWER:
            use_power(scene, key, deed.using, deed.targets)
        case Doing.SKILL:
            check_skill(scene, key, deed.using, bonus=deed.bonus)
        case Doing.STAT:
            check_stat(scene, key, Stat(deed.using), bonus=deed.bonus)
        case Doing.GEAR:
            change = take_off if thing_of(scene[key], deed.using).worn else wear
            change(scene, key, deed.using)
        case Doing.WORDS:
            scene.tell(DeedDescribed(scene[key].who, deed.using))
        case Doing.FLIGHT:
            scene.tell(FighterLeft(scene[key].who, fled=True))
            battle.send_off(key)
