"""Experience: awards, merits, and the share of a foe's worth that damage earns."""

from dataclasses import dataclass

from campaigns.rules.facts import Fact, Secrecy, Who
from campaigns.rules.house_rules import Merits, XpFor
from campaigns.rules.names import Key, fold
from characters.rules.derive import derive
from characters.rules.scene import Scene
from characters.rules.sheet import MAX_XP, SheetValue, added


@dataclass(frozen=True, slots=True)
class XpAwarded(Fact):
    who: Who
    amount: int
    reason: str = ""


@dataclass(frozen=True, slots=True)
class XpEarned(Fact):
    """XP was earned by damage. It is `held` while the amount would give the foe's numbers away."""

    who: Who
    amount: int
    foe: Who
    held: bool = False


@dataclass(frozen=True, slots=True)
class XpReleased(Fact):
    """XP that was held back during a fight has reached the sheet."""

    who: Who
    amount: int


@dataclass(frozen=True, slots=True)
class Merited(Fact):
    """A success that deserves XP: `granted` at once, or suggested to the GM.

    `deed` is the name of a skill, ability or spell, or a stat's value.
    """

    who: Who
    deed: str
    amount: int
    granted: bool = False
    secret: bool = False


def share_of_worth(*, worth: int, full_hp: int, taken: int, damage: int, capped: bool) -> int:
    """Returns the XP for one hit. Rounding the running total makes shares add up to the worth."""
    before, after = taken, taken + damage
    if capped:
        before, after = min(before, full_hp), min(after, full_hp)
    return worth * after // full_hp - worth * before // full_hp


def award(scene: Scene, key: Key, amount: int, reason: str = "") -> None:
    """Gives XP from the GM. A negative amount takes it back, though levels never drop."""
    sheet = scene[key]
    xp = min(MAX_XP, max(0, sheet.xp + amount))
    scene.put(sheet.but(xp=xp))
    scene.tell(XpAwarded(sheet.who, xp - sheet.xp, reason))


def earn_merit(scene: Scene, key: Key, deed: str, *, secret: bool = False) -> None:
    """Rewards a passed check or a successful spell. Each deed counts once between rests.

    The merit of a secret roll always waits for the GM, and leaves that of an open roll still to
    be earned: XP that came by itself, or failed to, would give the result away.
    """
    sheet, rules = scene[key], scene.rules
    if rules.merits is Merits.OFF or rules.xp_for is XpFor.DEFEATED:
        return
    mark = f"secret:{fold(deed)}" if secret else fold(deed)
    if sheet.is_creature or fold(deed) in sheet.merited or mark in sheet.merited:
        return
    granted = rules.merits is Merits.AUTOMATIC and not secret
    xp = min(MAX_XP, sheet.xp + rules.merit_xp) if granted else sheet.xp
    scene.put(sheet.but(xp=xp, merited=(*sheet.merited, mark)))
    scene.tell(Merited(sheet.who, deed, rules.merit_xp, granted, secret))


def earn_for_damage(scene: Scene, earner: SheetValue, before: SheetValue, damage: int) -> int:
    """Pays or promises the XP for a hit, and returns it. `before` is the target before the hit."""
    rules = scene.rules
    if earner.side is before.side or not earner.standing or not before.standing:
        return 0
    if earner.build.listing and not rules.creatures_gain_xp:
        return 0
    if listing := before.build.listing:
        worth, full_hp, taken = listing.worth, before.build.base_hp, before.damage_taken
    else:
        # A character is fought again and again, so only the wounds that are open count.
        worth = before.xp if rules.creatures_gain_xp else 0
        full_hp = derive(before, rules).max_hp.total
        taken = full_hp - before.hp
    share = share_of_worth(
        worth=worth, full_hp=full_hp, taken=taken, damage=damage, capped=not rules.overkill_xp
    )
    if share and rules.xp_for is XpFor.DEFEATED:
        foe = scene[before.key]
        scene.put(foe.but(claims=added(foe.claims, earner.key, share)))
    elif share:
        _pay(scene, earner, share, before.who)
    return share


def pay_claims(scene: Scene, fallen: Key) -> None:
    foe = scene[fallen]
    for key, share in foe.claims:
        earner = scene.sheets.get(key)
        if earner and not earner.dead:
            _pay(scene, earner, share, foe.who)
    void_claims(scene, fallen)


def void_claims(scene: Scene, key: Key) -> None:
    """Cancels the XP promised for wounding this sheet, since a foe who escapes pays nothing."""
    if scene[key].claims:
        scene.put(scene[key].but(claims=()))


def release_held_xp(scene: Scene, key: Key) -> None:
    sheet = scene[key]
    if sheet.held_xp:
        scene.put(sheet.but(xp=min(MAX_XP, sheet.xp + sheet.held_xp), held_xp=0))
        scene.tell(XpReleased(sheet.who, sheet.held_xp))


def _pay(scene: Scene, earner: SheetValue, share: int, foe: Who) -> None:
    held = scene.round > 0 and foe.secrecy is not Secrecy.OPEN
    if held:
        scene.put(earner.but(held_xp=min(MAX_XP, earner.held_xp + share)))
    else:
        scene.put(earner.but(xp=min(MAX_XP, earner.xp + share)))
    scene.tell(XpEarned(earner.who, share, foe, held))
