"""Taking a place in the order, changing it and leaving it."""

from dataclasses import replace

from campaigns.rules.dice import Purpose, Roller
from campaigns.rules.house_rules import D20, TurnOrder
from campaigns.rules.names import Key
from campaigns.rules.refusals import Refusal, Stale, gettext_noop
from characters.rules.derive import derive
from characters.rules.powers.events import stir
from characters.rules.powers.moments import When
from characters.rules.powers.uses import renew
from characters.rules.scene import Scene
from characters.rules.sheet import Side
from characters.rules.stats import Stat
from characters.rules.timing import BY_THE_FIGHT
from combat.rules.battle import Battle
from combat.rules.order import MAX_FIGHTERS, InitiativeRolled, Order, Place

INITIATIVE = gettext_noop("initiative")
CROWDED = gettext_noop("A fight holds at most %(most)s fighters.")


def begin(scene: Scene, surprised: Side | None = None) -> Battle:
    """Starts a fight of everyone in the scene, and plays it up to its first turn."""
    battle = Battle(scene, Order(surprised=surprised))
    for key in list(scene.sheets):
        join(battle, key, scene.roller)
    battle.carry_on()
    return battle


def join(battle: Battle, key: Key, roller: Roller | None) -> None:
    """Gives a fighter a place, or their old one back. With no roller, initiative has to wait."""
    if battle.is_present(key):
        raise Stale(gettext_noop("%(name)s is already in the fight."), name=battle.scene[key].name)
    if sum(not place.gone for place in battle.places.values()) >= MAX_FIGHTERS:
        raise Refusal(CROWDED, most=MAX_FIGHTERS)
    if key in battle.places:
        battle.places[key] = replace(battle.places[key], gone=False)
        return
    renew(battle.scene, key, *BY_THE_FIGHT)
    if battle.is_present(summoner := battle.scene[key].summoner):
        _follow(battle, key, summoner)
        return
    if battle.opened or battle.under_way:
        stir(battle.scene, When.FIGHT_STARTS, key)
    battle.places[key] = Place(key, joined=len(battle.places))
    match battle.scene.rules.turn_order:
        case TurnOrder.SIDES:
            _rank(battle, key, (int(battle.scene[key].side is Side.PARTY), 0))
        case TurnOrder.ARRANGED:
            _rank(battle, key, (0, 0))
        case TurnOrder.INITIATIVE if roller:
            roll_initiative(battle, key, roller)


def roll_initiative(battle: Battle, key: Key, roller: Roller) -> None:
    sheet = battle.require_present(key)
    if battle.places[key].rank is not None:
        raise Stale(gettext_noop("%(name)s has already rolled initiative."), name=sheet.name)
    derived = derive(sheet, battle.scene.rules)
    roll = roller.roll(D20, Purpose(INITIATIVE, sheet.who))
    modifier = derived.modifier(Stat.DEX) + derived.turn_order.total
    battle.scene.tell(InitiativeRolled(sheet.who, roll, modifier))
    _rank(battle, key, (roll.total + modifier, derived.score(Stat.DEX)))
    for follower in [one.key for one in battle.present() if one.summoner == key]:
        _follow(battle, follower, key)


def move(battle: Battle, key: Key, before: Key | None) -> None:
    """Moves a fighter to just before another, or to the end."""
    battle.require_present(key)
    if before == key:
        return
    if before:
        battle.require_present(before)
    places = [place for place in battle.places.values() if place.key != key]
    at = [place.key for place in places].index(before) if before else len(places)
    places.insert(at, battle.places[key])
    battle.places = {place.key: place for place in places}
    untouched = battle.scene.round == 1 and not (battle.done or battle.made or battle.spent)
    if untouched and battle.scene.rules.turn_order is TurnOrder.ARRANGED:
        battle.acting = None  # The GM is still arranging, so the first turn is for the first place.


def _follow(battle: Battle, key: Key, summoner: Key) -> None:
    battle.seat_after(key, summoner)
    if summoner in battle.done:
        battle.done.add(key)


def _rank(battle: Battle, key: Key, rank: tuple[int, int]) -> None:
    """Puts a fighter in order of rank. One whose place has gone by acts in the next round."""
    new = Place(key, rank, battle.places.pop(key).joined)
    places = list(battle.places.values())
    mine = (rank, -new.joined)
    lower = (i for i, p in enumerate(places) if p.rank is None or (p.rank, -p.joined) < mine)
    at = next(lower, len(places))
    if any(place.key == battle.acting for place in places[at:]):
        battle.done.add(key)
    places.insert(at, new)
    battle.places = {place.key: place for place in places}
