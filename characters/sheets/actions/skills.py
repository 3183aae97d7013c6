"""The GM's corrections of a mistyped skill or a mistaken specialty."""

from campaigns.core.act import Act
from campaigns.core.action import action
from campaigns.rules.names import Key, Name
from characters.rules import corrections
from characters.sheets.actions.edits import correcting
from characters.sheets.scenes import bring_skill


@action("characters.remove_skill")
def remove_skill(act: Act, key: Key, name: Name) -> None:
    with correcting(act, key) as scene:
        corrections.remove_skill(scene, key, name)


@action("characters.rename_skill")
def rename_skill(act: Act, key: Key, name: Name, new_name: Name) -> None:
    with correcting(act, key) as scene:
        corrections.require_removable(scene, key, name)
        bring_skill(act, scene, key, new_name)
        corrections.rename_skill(scene, key, name, new_name)


@action("characters.change_specialty")
def change_specialty(act: Act, key: Key, name: Name, *, move_points: bool = False) -> None:
    with correcting(act, key) as scene:
        bring_skill(act, scene, key, name)
        corrections.change_specialty(scene, key, name, move_points=move_points)
