"""Damage, resistance, healing, mana, the faint and death."""

from dataclasses import dataclass, replace

from campaigns.rules.dice import Roll
from campaigns.rules.facts import Fact, Who
from campaigns.rules.house_rules import HouseRules
from campaigns.rules.names import Key
from campaigns.rules.refusals import Refusal, gettext_noop
from characters.rules.checks import save
from characters.rules.derive import derive
from characters.rules.experience import earn_for_damage, pay_claims
from characters.rules.mechanics import DamageType, Degree
from characters.rules.powers.events import Blow, stir
from characters.rules.powers.holding import NO_POWERS
from characters.rules.powers.moments import When
from characters.rules.powers.results import Ban
from characters.rules.powers.weighing import weigh_their_blow
from characters.rules.scene import Scene
from characters.rules.sheet import MAX_POINTS, MAX_XP, Life, SheetValue
from characters.rules.stats import Stat
from characters.rules.sums import NOTHING, Sum

BEYOND_HEALING = gettext_noop(
    "%(name)s is dead, and healing does nothing. The GM has “Revive with 1 HP” on the sheet."
)


@dataclass(frozen=True, slots=True)
class Damaged(Fact):
    """A sheet lost `amount` HP, after resistance. `cause` names an effect or a spell."""

    who: Who
    amount: int
    hp_left: int
    damage_type: DamageType = DamageType.PHYSICAL
    degree: Degree | None = None
    source: Who | None = None
    cause: str = ""
    roll: Roll | None = None
    bonus: Sum = NOTHING
    lessened: int = 0  # by powers, after resistance
    absorbed: int = 0  # by temporary HP


@dataclass(frozen=True, slots=True)
class Healed(Fact):
    """A sheet regained `amount` HP, which may be less than was rolled."""

    who: Who
    amount: int
    hp_left: int
    source: Who | None = None
    cause: str = ""
    roll: Roll | None = None


@dataclass(frozen=True, slots=True)
class LifeChanged(Fact):
    who: Who
    life: Life


@dataclass(frozen=True, slots=True)
class Spared(Fact):
    """Luck turned a killing blow into a faint."""

    who: Who


@dataclass(frozen=True, slots=True)
class ManaChanged(Fact):
    who: Who
    by: int
    mana_left: int


def after_resistance(damage: int, degree: Degree | None) -> int:
    match degree:
        case None:
            return damage
        case Degree.IMMUNE:
            return 0
        case Degree.RESISTS:
            return damage // 2
        case Degree.VULNERABLE:
            return damage * 2


def hurt(
    scene: Scene,
    key: Key,
    damage: int,
    damage_type: DamageType = DamageType.PHYSICAL,
    *,
    source: Who | None = None,
    cause: str = "",
    roll: Roll | None = None,
    bonus: Sum = NOTHING,
    blow: Blow | None = None,
) -> int:
    """Deals damage, less any resistance. Returns the XP that it earns or promises its source."""
    if scene[key].dead:
        return 0
    rules, derived = scene.rules, derive(scene[key], scene.rules)
    degree, less, taking = derived.resistances.get(damage_type), 0, None
    if derived.powers is not NO_POWERS or (blow and blow.pierces):
        whole = blow or Blow(source.key if source else "")
        taking = replace(whole, damage_type=damage_type, damage=damage)
        degree, less = weigh_their_blow(scene, key, taking)
    before, resisted = scene[key], after_resistance(max(0, damage), degree)
    dealt = max(0, resisted - less)
    absorbed = min(dealt, before.temp_hp)
    amount = dealt - absorbed
    hp = max(-MAX_POINTS, before.hp - amount)
    # Someone left deeper than a since changed `death_below` does not die of no damage.
    dead = amount > 0 and hp < rules.death_below
    may_be_spared = dead and rules.last_chance and before.standing and not before.is_creature
    spared = may_be_spared and save(scene, key, Stat.WIS, luck=True)
    if spared:
        hp, dead = 0, False
    taken, temp_hp = min(MAX_XP, before.damage_taken + amount), before.temp_hp - absorbed
    scene.put(scene[key].but(hp=hp, dead=dead, damage_taken=taken, temp_hp=temp_hp))
    notes = (damage_type, degree, source, cause, roll, bonus, resisted - dealt, absorbed)
    scene.tell(Damaged(before.who, amount, hp, *notes))
    if spared:
        scene.tell(Spared(before.who))
    if blow:
        blow.damage += dealt
    if taking and dealt:
        taking.damage = dealt
        stir(scene, When.DAMAGED, key, source.key if source else "", taking)
    return _reckon(scene, before, amount, source, taking or blow)


def strike_down(scene: Scene, key: Key, hp: int, source: Who | None, blow: Blow) -> int:
    """Brings HP down to this, past any defence. It earns XP as that much damage would."""
    before = scene[key]
    if before.dead or hp >= before.hp:
        return 0
    lost = max(0, before.hp) - max(0, hp)
    taken = min(MAX_XP, before.damage_taken + lost)
    scene.put(before.but(hp=hp, dead=hp < scene.rules.death_below, damage_taken=taken))
    return _reckon(scene, before, lost, source, blow)


def _reckon(
    scene: Scene, before: SheetValue, lost: int, source: Who | None, blow: Blow | None
) -> int:
    """Tells of a fall, and pays the XP for HP lost. A summoned creature's goes to its summoner."""
    key, dealer = before.key, scene.sheets.get(source.key) if source else None
    fallen = scene[key].hp <= 0
    if fallen:
        _tell_life(scene, before, scene[key], dealer.key if dealer else "", blow)
    earner = scene.sheets.get(dealer.summoner) if dealer and dealer.summoner else dealer
    earned = earn_for_damage(scene, earner, before, lost) if earner else 0
    if fallen:
        pay_claims(scene, key)
    return earned


def can_be_healed(sheet: SheetValue, rules: HouseRules) -> bool:
    derived = derive(sheet, rules)
    return not sheet.dead and sheet.hp < derived.max_hp.total and Ban.BE_HEALED not in derived.bans


def heal(
    scene: Scene,
    key: Key,
    amount: int,
    *,
    source: Who | None = None,
    cause: str = "",
    roll: Roll | None = None,
) -> int:
    """Returns the HP regained: none for the dead, and never past the maximum."""
    before = scene[key]
    derived = derive(before, scene.rules)
    room = 0 if before.dead or Ban.BE_HEALED in derived.bans else derived.max_hp.total - before.hp
    gained = max(0, min(amount, room))
    after = scene.put(before.but(hp=before.hp + gained))
    scene.tell(Healed(before.who, gained, after.hp, source, cause, roll))
    _tell_life(scene, before, after)
    return gained


def set_hp(scene: Scene, key: Key, hp: int) -> None:
    """Sets HP as a correction, telling only of a change of life. This is how the GM revives."""
    before = scene[key]
    most = derive(before, scene.rules).max_hp.total
    if hp > most:
        raise Refusal(gettext_noop("HP cannot go above %(most)s."), field="value", most=most)
    after = scene.put(before.but(hp=max(-MAX_POINTS, hp), dead=hp < scene.rules.death_below))
    _tell_life(scene, before, after)
    if not after.standing:
        pay_claims(scene, key)


def spend_mana(scene: Scene, key: Key, cost: int) -> None:
    sheet = scene[key]
    if cost > sheet.mana:
        raise Refusal(
            gettext_noop("That takes %(cost)s mana, and there is only %(mana)s."),
            cost=cost,
            mana=sheet.mana,
        )
    if cost:
        scene.put(sheet.but(mana=sheet.mana - cost))
        scene.tell(ManaChanged(sheet.who, -cost, sheet.mana - cost))


def restore_mana(scene: Scene, key: Key, amount: int) -> None:
    sheet = scene[key]
    gained = max(0, min(amount, derive(sheet, scene.rules).max_mana.total - sheet.mana))
    scene.put(sheet.but(mana=sheet.mana + gained))
    scene.tell(ManaChanged(sheet.who, gained, sheet.mana + gained))


def _tell_life(
    scene: Scene, before: SheetValue, after: SheetValue, by: Key = "", blow: Blow | None = None
) -> None:
    if after.life is not before.life:
        scene.tell(LifeChanged(after.who, after.life))
    if before.standing and not after.standing:
        if by and by != after.key:
            stir(scene, When.FELL, by, after.key, blow)
        stir(scene, When.FALL, after.key, by, blow)
        for ally in scene.present():
            if ally.side is after.side and ally.standing:
                stir(scene, When.ALLY_FALLS, ally.key, after.key)
