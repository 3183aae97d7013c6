"""What the GM does to one character or to several in one step."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from itertools import product

from django.utils.translation import gettext_noop

from campaigns.core.act import Act
from campaigns.core.action import action
from campaigns.core.hooks import Hook
from campaigns.core.viewer import Viewer
from campaigns.library.models import LibraryEntry
from campaigns.library.queries.entries import look_up
from campaigns.rules.arguments import Amount
from campaigns.rules.dice import Dice, Purpose
from campaigns.rules.names import Key, Name, OptionalName, fold
from campaigns.rules.refusals import Refusal
from characters.kinds import CONDITION, THING
from characters.party.actions.choosing import chosen_by_gm
from characters.rules.applying import apply_mechanics, strike
from characters.rules.durations import Duration
from characters.rules.experience import award
from characters.rules.health import BEYOND_HEALING
from characters.rules.mechanics import DamageType, Harm, Heal, SkillValue
from characters.rules.scene import Scene
from characters.rules.sharing import share_out
from characters.rules.sheet import Quantity, Thing
from characters.rules.skills import raise_skill
from characters.rules.specs import ConditionSpec
from characters.rules.things import change_coins, gain_thing
from characters.rules.typed_lists import Listing
from characters.sheets.scenes import bring_skill, origin_of, playing


@dataclass(frozen=True, slots=True)
class TypedGift:
    """What a line that the GM has typed comes to, such as “orc axe +1” or “50 coins”."""

    things: Sequence[Thing] = ()
    coins: int = 0
    remarks: Sequence[str] = ()
    times: Dice | None = None  # as in “2d6 arrows”


typed_things: Hook[Callable[[Viewer, str], TypedGift]] = Hook()


def remarks_on(viewer: Viewer, lines: Iterable[str]) -> str:
    """Returns what the GM should hear of these lines, such as the words in them that do nothing."""
    found = (read(viewer, line) for line in lines for read in typed_things)
    return " ".join(remark for typed in found for remark in typed.remarks)


@action("characters.give_xp")
def give_xp(
    act: Act,
    sheets: Sequence[Key],
    amount: Amount,
    *,
    shared: bool = False,
    reason: OptionalName = "",
) -> None:
    with _chosen(act, sheets) as (scene, keys):
        for key, part in _parts(amount, {k: scene[k].xp for k in keys}, shared=shared).items():
            award(scene, key, part, reason)


@action("characters.give_coins")
def give_coins(act: Act, sheets: Sequence[Key], amount: Amount, *, shared: bool = False) -> None:
    with _chosen(act, sheets) as (scene, keys):
        for key, part in _parts(amount, {k: scene[k].coins for k in keys}, shared=shared).items():
            change_coins(scene, key, part)


@action("characters.give_damage")
def give_damage(
    act: Act,
    sheets: Sequence[Key],
    dice: Dice,
    damage_type: DamageType = DamageType.PHYSICAL,
    reason: OptionalName = "",
) -> None:
    """Rolls the damage once for all. Each character's own resistance then applies."""
    with _chosen(act, sheets) as (scene, keys):
        strike(scene, Harm(dice, damage_type), keys, source=None, cause=reason)


@action("characters.give_healing")
def give_healing(act: Act, sheets: Sequence[Key], dice: Dice, reason: OptionalName = "") -> None:
    with _chosen(act, sheets) as (scene, keys):
        if all(scene[key].dead for key in keys):
            raise Refusal(BEYOND_HEALING, name=scene[keys[0]].name)
        strike(scene, Heal(dice), keys, source=None, cause=reason)


@action("characters.give_things")
def give_things(act: Act, sheets: Sequence[Key], thing: Key, quantity: Quantity = 1) -> None:
    with _chosen(act, sheets) as (scene, keys):
        entry = look_up(act.viewer, THING, thing)
        for key in keys:
            gain_thing(scene, key, entry.spec, quantity, origin_of(entry))


@action("characters.give_named_things")
def give_named_things(
    act: Act, sheets: Sequence[Key], name: Listing, quantity: Quantity = 1
) -> None:
    """Gives the library's thing of that name, or else what the words describe."""
    for row in act.rows(LibraryEntry, kind=THING.name, folded=fold(name), archived=False):
        give_things.within(act, sheets, row.key, quantity)
        return
    with _chosen(act, sheets) as (scene, keys):
        for typed, key in product([read(act.viewer, name) for read in typed_things], keys):
            times = quantity
            if typed.times:
                purpose = Purpose(gettext_noop("how many"), subject=name)
                times *= max(1, scene.roller.roll(typed.times, purpose).total)
            if typed.coins:
                change_coins(scene, key, typed.coins * times)
            for one in typed.things:
                gain_thing(scene, key, one.spec, one.quantity * times, one.origin, one.spent)


@action("characters.give_condition")
def give_condition(
    act: Act, sheets: Sequence[Key], condition: Key, duration: Duration | None = None
) -> None:
    act.require_gm()
    spec = look_up(act.viewer, CONDITION, condition).spec
    give_effect.within(act, sheets, replace(spec, duration=duration or spec.duration))


@action("characters.give_effect")
def give_effect(act: Act, sheets: Sequence[Key], spec: ConditionSpec) -> None:
    with _chosen(act, sheets) as (scene, keys):
        apply_mechanics(scene, spec, keys)


@action("characters.give_skill")
def give_skill(act: Act, sheets: Sequence[Key], skill: Name, by: SkillValue = 1) -> None:
    with _chosen(act, sheets) as (scene, keys):
        for key in keys:
            bring_skill(act, scene, key, skill)
            raise_skill(scene, key, skill, by)


@contextmanager
def _chosen(act: Act, sheets: Sequence[Key]) -> Iterator[tuple[Scene, list[Key]]]:
    rows = chosen_by_gm(act, sheets)
    with playing(act, *rows) as scene:
        yield scene, [row.key for row in rows]


def _parts(amount: int, held: Mapping[Key, int], *, shared: bool) -> dict[Key, int]:
    if not amount:
        raise Refusal(gettext_noop("Give a number other than 0."), field="amount")
    if not shared:
        return dict.fromkeys(held, amount)
    sign = 1 if amount > 0 else -1
    # A cost's odd points fall on the richest, as a gift's go to the poorest.
    shares = share_out(abs(amount), {key: sign * has for key, has in held.items()})
    return {key: sign * share for key, share in shares.items() if share}
