"""What a rest gives back as it closes."""

from dataclasses import dataclass

from campaigns.rules.dice import Dice, Purpose, Roll
from campaigns.rules.facts import Fact, Who
from campaigns.rules.names import Key
from campaigns.rules.refusals import gettext_noop
from characters.rules.applying import end_effect
from characters.rules.derive import derive
from characters.rules.durations import Span
from characters.rules.health import LifeChanged, can_be_healed
from characters.rules.powers.events import stir
from characters.rules.powers.moments import When
from characters.rules.powers.terms import Per
from characters.rules.powers.uses import renew, restore_charges
from characters.rules.scene import Scene
from characters.rules.stats import Stat
from characters.rules.timing import BY_THE_FIGHT

REST_MINUTES = 8 * 60


@dataclass(frozen=True, slots=True)
class Rested(Fact):
    """A rest gave back this `hp` and `mana`, which may be less than was rolled."""

    who: Who
    hp: int
    mana: int
    rolls: tuple[Roll, ...] = ()


def recover(scene: Scene, key: Key, *, hp: bool = True, mana: bool = True) -> None:
    """Ends a rest, whose hours `pass_time` must pass first. No die is rolled for what is full."""
    if scene[key].dead:
        return
    for effect in scene[key].build.effects:
        if effect.duration.span is Span.UNTIL_REST:
            end_effect(scene, key, effect.name, ran_out=True)
    renew(scene, key, Per.REST, *BY_THE_FIGHT)
    restore_charges(scene, key)
    before, rules = scene[key], scene.rules
    derived = derive(before, rules)
    rolls: list[Roll] = []

    def regain(room: int, dice: Dice | None, what: str, bonus: int = 0, least: int = 0) -> int:
        if room <= 0 or dice is None:
            return max(0, room)
        rolls.append(scene.roller.roll(dice, Purpose(what, before.who)))
        return min(room, max(least, rolls[-1].total + bonus))

    wounds = derived.max_hp.total - before.hp if hp and can_be_healed(before, rules) else 0
    spent = derived.max_mana.total - before.mana if mana else 0
    toughness = derived.modifier(Stat.CON)
    healed = regain(wounds, rules.rest_hp, gettext_noop("HP from a rest"), toughness, least=1)
    refilled = regain(spent, rules.rest_mana, gettext_noop("mana from a rest"))
    after = before.but(hp=before.hp + healed, mana=before.mana + refilled, merited=(), temp_hp=0)
    scene.put(after)
    scene.tell(Rested(before.who, healed, refilled, tuple(rolls)))
    if after.life is not before.life:
        scene.tell(LifeChanged(after.who, after.life))
    stir(scene, When.REST_ENDS, key)
