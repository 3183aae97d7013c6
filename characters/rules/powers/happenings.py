"""What each mechanic that happens at once does, but for plain damage and healing."""

from dataclasses import dataclass, replace
from hashlib import sha256
from typing import assert_never

from campaigns.rules.facts import Fact, Secrecy, Who
from campaigns.rules.names import Key, fold, free_name
from campaigns.rules.refusals import gettext_noop
from characters.rules import applying, health
from characters.rules.derive import derive
from characters.rules.durations import Duration, Span
from characters.rules.effects import Effect
from characters.rules.hitting import attack
from characters.rules.mechanics import Emotion
from characters.rules.powers import results as r
from characters.rules.powers import uses
from characters.rules.powers.judging import Trying
from characters.rules.powers.power import MAX_SUMMONED, Mechanic, OfferDilemma, Summon, Way
from characters.rules.powers.tags import listed, tag_key
from characters.rules.sheet import MAX_POINTS, Listing, Side, creature
from characters.rules.specs import MAX_COINS
from characters.rules.things import change_coins

MAX_PRESENT = 60
URGE_TO_FLEE = gettext_noop("the urge to flee")
_EVEN_FOR_THE_DEAD = r.Rises | r.Remind | r.RollOnTable | r.ChangeCounter | r.Cure


@dataclass(frozen=True, slots=True)
class TempHpGained(Fact):
    who: Who
    temp_hp: int
    cause: str
    source: Who | None


@dataclass(frozen=True, slots=True)
class HpSet(Fact):
    who: Who
    hp: int
    cause: str
    source: Who | None


@dataclass(frozen=True, slots=True)
class CounterChanged(uses.Discreet):
    who: Who
    counter: str
    value: int
    source: Who | None


@dataclass(frozen=True, slots=True)
class DrivenOff(Fact):
    who: Who


@dataclass(frozen=True, slots=True)
class FreeAttackGiven(Fact):
    """With nobody to strike at once, it waits as an extra attack."""

    who: Who


@dataclass(frozen=True, slots=True)
class Summoned(Fact):
    who: Who
    by: Who


@dataclass(frozen=True, slots=True)
class Reminded(uses.Discreet):
    who: Who
    power: str
    text: str
    target: Who


@dataclass(frozen=True, slots=True)
class TableCalled(uses.Discreet):
    """The rules know no pages, so whoever stores the scene rolls the table."""

    who: Who
    power: str
    table: str
    target: Who


@dataclass(frozen=True, slots=True)
class DilemmaOffered(Fact):
    who: Who
    title: str
    ways: tuple[Way, ...]


def reminds_in_secret(trying: Trying) -> bool:
    """Tells whether the power's words are the GM's own: a foe's, or a thing's unrevealed."""
    me = trying.me
    return trying.held.power.secret or (me.is_creature and me.side is Side.FOES)


def happen(trying: Trying, mechanic: Mechanic, key: Key, source: Who | None) -> int:
    """Does it to one target. Returns the XP earned."""
    assert isinstance(mechanic, r.Happening | OfferDilemma)
    scene, name = trying.scene, trying.name
    sheet = scene[key]
    asking = trying if key == trying.owner else trying.against(sheet)
    if sheet.dead and not isinstance(mechanic, _EVEN_FOR_THE_DEAD):
        return 0
    match mechanic:
        case r.Flees():
            _drive_off(trying, key, source)
        case r.FreeAttack():
            _attack_freely(trying, key)
        case r.TempHp(dice, scale):
            if (rolled := min(MAX_POINTS, asking.roll(dice, scale).total)) > 0:
                temp_hp = scene.put(sheet.but(temp_hp=max(sheet.temp_hp, rolled))).temp_hp
                scene.tell(TempHpGained(sheet.who, temp_hp, name, source))
        case r.SetHp(dice, scale) | r.Rises(dice, scale):
            if not (isinstance(mechanic, r.Rises) and sheet.standing):
                least = int(isinstance(mechanic, r.Rises))
                return _set_hp(trying, key, max(least, asking.roll(dice, scale).total), source)
        case r.StruckDown(fate):
            hp = scene.rules.death_below - 1 if fate is r.Fate.DIES else 0
            return health.strike_down(scene, key, hp, source, trying.blow)
        case r.ChangeMana(dice, how, scale):
            amount = max(0, asking.roll(dice, scale).total)
            if how is r.Shifting.GAIN:
                health.restore_mana(scene, key, amount)
            else:
                health.spend_mana(scene, key, min(amount, sheet.mana))
        case r.ChangeCoins(dice, how, scale):
            amount = max(0, asking.roll(dice, scale).total)
            gains = how is r.Shifting.GAIN
            if by := min(amount, MAX_COINS - sheet.coins) if gains else -min(amount, sheet.coins):
                change_coins(scene, key, by)
        case r.ChangeCounter():
            _count(asking, mechanic, key, source)
        case r.Cure(named):
            names, tags = set(map(fold, listed(named))), set(map(tag_key, listed(named)))
            for effect in sheet.build.effects:
                cured = fold(effect.name) in names or not tags.isdisjoint(effect.tags)
                if cured and scene[key].build.effect(effect.name):
                    applying.end_effect(scene, key, effect.name)
        case r.Remind(text):
            name, secret = trying.held.true_name or name, reminds_in_secret(trying)
            scene.tell(Reminded(trying.me.who, name, text, sheet.who, gm_only=secret))
        case r.RollOnTable(table, in_secret):
            name, secret = trying.held.true_name or name, in_secret or reminds_in_secret(trying)
            scene.tell(TableCalled(trying.me.who, name, table, sheet.who, gm_only=secret))
        case OfferDilemma(ways):
            scene.tell(DilemmaOffered(sheet.who, name, ways))
        case _:
            assert_never(mechanic)
    return 0


def summon(trying: Trying, what: Summon, bond: Effect) -> None:
    """Brings creatures onto the owner's side, for as long as the bond lasts."""
    scene, me = trying.scene, trying.me
    wanted = min(MAX_SUMMONED, trying.roll(what.dice, what.scale).total)
    listing = Listing(what.ac, 0, (), what.attacks_per_round, what.mechanics)
    for _ in range(min(wanted, MAX_PRESENT - len(scene.present()))):
        place = scene.field.seats if scene.field else len(scene.sheets)
        key = sha256(f"{scene.salt}/{me.key}/{place}".encode()).hexdigest()[:12]
        hidden = me.who.secrecy is Secrecy.HIDDEN
        seen = (one for one in scene.present() if hidden or one.who.secrecy is not Secrecy.HIDDEN)
        who = Who(key, free_name(what.name, (one.name for one in seen)), me.who.secrecy)
        called = creature(who, listing, hp=what.hp, side=me.side)
        bound = called.rebuilt(effects=(replace(bond, source=me.who, binds=True),))
        scene.put(replace(bound, summoner=me.summoner or me.key))
        scene.tell(Summoned(who, me.who))
        if scene.field:
            scene.field.seat_after(key, me.key)


def _set_hp(trying: Trying, key: Key, hp: int, source: Who | None) -> int:
    scene = trying.scene
    sheet = scene[key]
    hp = min(hp, derive(sheet, scene.rules).max_hp.total)
    if hp > sheet.hp > 0 and not health.can_be_healed(sheet, scene.rules):
        return 0
    scene.tell(HpSet(sheet.who, hp, trying.name, source))
    if hp < sheet.hp:
        if trying.makes_the_blow:
            trying.blow.damage += sheet.hp - hp
        return health.strike_down(scene, key, hp, source, trying.blow)
    health.set_hp(scene, key, hp)
    return 0


def _count(trying: Trying, change: r.ChangeCounter, key: Key, source: Who | None) -> None:
    scene, thing = trying.scene, trying.held.thing if key == trying.owner else ""
    before = uses.counter_of(scene[key], thing, change.counter)
    amount = max(0, trying.roll(change.dice, change.scale).total)
    if change.how is r.Shifting.GAIN:
        value = max(before, min(change.most, before + amount))
    else:
        value = max(0, before - amount)
    if value != before:
        uses.set_counter(scene, key, thing, change.counter, value)
        secret = trying.held.power.secret
        scene.tell(CounterChanged(scene[key].who, change.counter, value, source, gm_only=secret))


def _drive_off(trying: Trying, key: Key, source: Who | None) -> None:
    scene = trying.scene
    sheet = scene[key]
    if not sheet.standing:
        return
    if sheet.is_creature:
        scene.tell(DrivenOff(sheet.who))
        if scene.field:
            scene.field.send_off(key)
    elif len(sheet.build.effects) < applying.MAX_EFFECTS:
        urge, a_round = (Emotion(URGE_TO_FLEE),), Duration(Span.ROUNDS, 1)
        effect = applying.new_effect(scene, trying.name, urge, a_round, source, frozenset())
        applying.put_effect(scene, key, effect)


def _attack_freely(trying: Trying, key: Key) -> None:
    scene = trying.scene
    sheet, derived = scene[key], derive(scene[key], scene.rules)
    present = {one.key for one in scene.present()}
    if not sheet.standing or key not in present or derived.ban_on(r.Ban.ATTACK) is not None:
        return
    foe = scene[trying.other.key] if trying.other and trying.other.key in present else None
    if foe and foe.standing and foe.side is not sheet.side:
        own = trying.held.thing if key == trying.owner else ""
        armed = min(derived.attacks, key=lambda armed: armed.key != own)
        attack(scene, key, [foe.key], armed)
    elif scene.field:
        scene.field.grant_attack(key)
        scene.tell(FreeAttackGiven(sheet.who))
