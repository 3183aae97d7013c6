"""Taking the party from scene to scene."""

from django.utils.translation import gettext_noop

from adventures.scenes.journal import SceneLeft, SceneMarked
from campaigns.core.act import Act
from campaigns.core.action import action
from campaigns.rules.names import Key
from campaigns.rules.refusals import Stale
from campaigns.stage.actions import show_source
from campaigns.world.models import Page, PageKind
from characters.prompts.actions.prompts import clear_finished


@action("adventures.go_to_scene")
def go_to_scene(act: Act, key: Key) -> None:
    """Shows everyone the scene's title, first picture and words to read aloud, and nothing else."""
    act.require_gm()
    scene = act.get(Page, key, kind=PageKind.SCENE)
    for last in act.rows(Page, current=True):
        act.change(last, current=last == scene)
    act.change(scene, current=True, visited=True)
    clear_finished(act, dilemmas_too=True)
    show_source.within(act, "page", key)


@action("adventures.leave_scene")
def leave_scene(act: Act, key: Key) -> None:
    """Takes the scene's notes off the GM's Table. The stage stays as it is."""
    act.require_gm()
    scene = act.get(Page, key)
    if not scene.current:
        raise Stale(gettext_noop("The party has already left this scene."))
    act.change(scene, current=False)
    act.journal(SceneLeft(scene.name), only=[])


@action("adventures.mark_visited")
def mark_visited(act: Act, key: Key, visited: bool) -> None:
    act.require_gm()
    scene = act.get(Page, key, kind=PageKind.SCENE)
    if scene.visited != visited:
        act.change(scene, visited=visited)
        act.journal(SceneMarked(scene.name, visited), only=[])
