"""Attacks within the turn: several a round, extra ones out of turn, and a whole group at once."""

from collections.abc import Sequence

from campaigns.rules.facts import Secrecy
from campaigns.rules.names import Key
from campaigns.rules.refusals import Refusal, Stale, gettext_noop
from characters.rules.arms import Armed
from characters.rules.checks import require_free
from characters.rules.derive import derive
from characters.rules.hitting import attack
from characters.rules.powers.results import Ban
from characters.rules.powers.settling import settle
from characters.rules.sheet import SheetValue
from combat.rules.battle import Battle
from combat.rules.order import ExtraAttackMade


def attacks_left(battle: Battle, key: Key) -> int:
    """Returns how many attacks the fighter has left in the present turn."""
    if battle.acting != key or battle.spent:
        return 0
    derived = derive(battle.scene[key], battle.scene.rules)
    if derived.bans and derived.ban_on(Ban.ATTACK) is not None:
        return 0
    return max(0, derived.attacks_per_round - len(battle.made))


def extras_left(battle: Battle, key: Key) -> int:
    """Returns how many extra attacks the fighter has left in the present round."""
    sheet = battle.scene[key]
    if not (sheet.standing and battle.under_way) or battle.is_surprised(key):
        return 0
    derived = derive(sheet, battle.scene.rules)
    left = max(0, derived.extra_attacks - battle.extras_used.get(key, 0))
    return left if left and derived.ban_on(Ban.ATTACK) is None else 0


def forced_target(battle: Battle, key: Key) -> Key | None:
    """Returns whom a creature must attack. A character's player is only told of it."""
    sheet = battle.scene[key]
    source = derive(sheet, battle.scene.rules).must_attack if sheet.is_creature else ""
    fit = source and source != key and battle.is_present(source) and battle.scene[source].standing
    return source if fit else None


def open_attacks(battle: Battle, key: Key) -> Sequence[Armed]:
    """Returns the attacks that this turn has not used up, or all of them once none is left."""
    attacks = derive(battle.scene[key], battle.scene.rules).attacks
    made = battle.made
    if not made or battle.acting != key:
        return attacks
    return [armed for armed in attacks if made.count(armed.key) < armed.attack.count] or attacks


def turn_attack(
    battle: Battle,
    key: Key,
    targets: Sequence[Key],
    armed: Armed,
    *,
    bonus: int = 0,
    damage_bonus: int = 0,
) -> None:
    """Makes one of the turn's attacks. The turn ends with its last."""
    battle.require_turn(key)
    if attacks_left(battle, key) < 1:
        battle.require_action(key)
    if battle.made and all(armed.key != each.key for each in open_attacks(battle, key)):
        raise Refusal(
            gettext_noop("“%(attack)s” is used up for this turn. Choose another attack."),
            attack=armed.attack.name,
        )
    _swing(battle, key, targets, armed, bonus, damage_bonus)
    battle.made += (armed.key,)
    if attacks_left(battle, key) < 1:
        battle.close_turn()
    battle.carry_on()


def extra_attack(
    battle: Battle,
    key: Key,
    targets: Sequence[Key],
    armed: Armed,
    *,
    bonus: int = 0,
    damage_bonus: int = 0,
) -> None:
    """Makes an extra attack, which may come in anyone's turn."""
    sheet = battle.require_present(key)
    require_free(sheet, Ban.ATTACK, battle.scene.rules)
    if not extras_left(battle, key):
        raise Refusal(
            gettext_noop("%(name)s has no extra attack left in this round."), name=sheet.name
        )
    battle.extras_used[key] = battle.extras_used.get(key, 0) + 1
    battle.scene.tell(ExtraAttackMade(sheet.who))
    _swing(battle, key, targets, armed, bonus, damage_bonus)
    battle.carry_on()


def pack_of(battle: Battle, key: Key) -> list[Key]:
    """Returns a creature, then those just like it whose turn in this round is still to come."""
    leader = battle.scene[key]

    def follows(sheet: SheetValue) -> bool:
        alike = sheet.build.listing == leader.build.listing and sheet.side is leader.side
        seen_alike = (sheet.who.secrecy is Secrecy.HIDDEN) == (leader.who.secrecy is Secrecy.HIDDEN)
        to_come = sheet.key not in battle.done and battle.attacks_to_come(sheet.key) > 0
        derived = derive(sheet, battle.scene.rules)
        free = derived.ban_on(Ban.ATTACK) is None and not derived.must_attack
        return alike and seen_alike and sheet.standing and to_come and free and not sheet.summoner

    others = [s.key for s in battle.present() if s is not leader and s.is_creature and follows(s)]
    return [key, *others]


def prey_of(battle: Battle, key: Key) -> list[Key]:
    """Returns the foes in sight, from another one each round, so that odd blows go round too."""
    side = battle.scene[key].side
    foes = (one for one in battle.present() if one.standing and one.side is not side)
    seen = [one.key for one in foes if one.who.secrecy is not Secrecy.HIDDEN]
    if not seen:
        raise Refusal(gettext_noop("No foe is in sight."))
    first = (battle.scene.round - 1) % len(seen)
    return [*seen[first:], *seen[:first]]


def group_attack(
    battle: Battle,
    key: Key,
    targets: Sequence[Key],
    weapon: Key,
    *,
    bonus: int = 0,
    damage_bonus: int = 0,
) -> None:
    """Makes the whole pack attack now, each the next of the targets that still stand.

    One whose target falls keeps its other attacks, and so do all once the last has fallen.

    A member whose place is further on only strikes early. Its turn still starts and ends at that
    place, so effects tick and run out as they would if the turns were taken singly.
    """
    battle.require_turn(key)
    require_free(battle.scene[key], Ban.ATTACK, battle.scene.rules)
    if attacks_left(battle, key) < 1:
        battle.require_action(key)
    if key in targets:
        raise Refusal(gettext_noop("Choose a target first."), field="targets")
    for sheet in map(battle.require_present, targets):
        if not sheet.standing:
            raise Stale(gettext_noop("%(name)s has already fallen."), name=sheet.name)
    scene, queue = battle.scene, list(targets)

    def in_it(*keys: Key) -> bool:
        return all(battle.is_present(one) and scene[one].standing for one in keys)

    for member in pack_of(battle, key):
        queue = [one for one in queue if in_it(one)]
        if not queue or member == queue[0] or not in_it(member):
            continue
        target = forced if (forced := forced_target(battle, member)) in queue else queue[0]
        queue.append(queue.pop(queue.index(target)))
        early = False
        if battle.acting != member:
            battle.close_turn()
            early = member != battle.next_place() and member not in battle.begun
            if early:
                battle.acting, battle.made = member, battle.ahead.get(member, ())
            else:
                battle.open_turn(member)
        while attacks_left(battle, member) > 0 and in_it(member, target):
            if member != key and forced_target(battle, member) not in (None, target):
                break
            attacks = open_attacks(battle, member)
            armed = next((each for each in attacks if each.key == weapon), attacks[0])
            _swing(battle, member, [target], armed, bonus, damage_bonus)
            battle.made += (armed.key,)
        if early:
            battle.ahead[member], battle.acting, battle.made = battle.made, None, ()
    if battle.acting and attacks_left(battle, battle.acting) < 1:
        battle.close_turn()
    battle.carry_on()


def _swing(
    battle: Battle, key: Key, targets: Sequence[Key], armed: Armed, bonus: int, damage_bonus: int
) -> None:
    for target in targets:
        battle.require_present(target)
    if (forced := forced_target(battle, key)) and forced not in targets and not battle.made:
        sentence = gettext_noop(
            "%(name)s must attack “%(source)s”. End that effect to choose freely."
        )
        names = {"name": battle.scene[key].name, "source": battle.scene[forced].name}
        raise Refusal(sentence, field="targets", **names)
    attack(battle.scene, key, targets, armed, bonus=bonus, damage_bonus=damage_bonus)
    settle(battle.scene)
