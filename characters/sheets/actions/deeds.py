"""What a character does from the sheet: checks, abilities, potions and changes of gear."""

from collections.abc import Iterator
from contextlib import contextmanager

from campaigns.core.act import Act
from campaigns.core.action import action
from campaigns.rules.names import Key, Name, OptionalName
from characters.rules import checks, things
from characters.rules.mechanics import Bonus
from characters.rules.scene import Scene
from characters.rules.stats import Stat
from characters.sheets.actions.control import require_control, targets_in_sight
from characters.sheets.models import Sheet
from characters.sheets.scenes import bring_skill, playing


@action("characters.check_stat")
def check_stat(
    act: Act, key: Key, stat: Stat, *, bonus: Bonus = 0, skill: OptionalName = ""
) -> None:
    """Checks a stat. With `skill`, it stands in for that skill, and counts as a use of it."""
    with _deed(act, key) as scene:
        if skill:
            bring_skill(act, scene, key, skill)
        checks.check_stat(scene, key, stat, bonus=bonus, skill=skill)


@action("characters.check_skill")
def check_skill(act: Act, key: Key, skill: Name, *, bonus: Bonus = 0) -> None:
    with _deed(act, key) as scene:
        bring_skill(act, scene, key, skill)
        checks.check_skill(scene, key, skill, bonus=bonus)


@action("characters.try_ability")
def try_ability(act: Act, key: Key, ability: Name) -> None:
    with _deed(act, key) as scene:
        checks.try_ability(scene, key, ability)


@action("characters.change_gear")
def change_gear(act: Act, key: Key, thing: Key, *, worn: bool) -> None:
    with _deed(act, key) as scene:
        (things.wear if worn else things.take_off)(scene, key, thing)


@action("characters.use_up")
def use_up(act: Act, key: Key, thing: Key, target: Key = "") -> None:
    others = targets_in_sight(act, [target] if target else [])
    with _deed(act, key, *others) as scene:
        things.use_thing(scene, key, thing, target)


@contextmanager
def _deed(act: Act, key: Key, *others: Sheet) -> Iterator[Scene]:
    row = act.get(Sheet, key)
    require_control(act, row)
    checks.require_standing(row.value)
    with playing(act, row, *others) as scene:
        scene.spend_action(key)
        yield scene
