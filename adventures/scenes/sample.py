"""The sample campaign, which is in the middle of the starter adventure."""

from adventures.bundles.actions import bring_in
from adventures.bundles.starter import starter_adventure
from adventures.scenes.actions import go_to_scene, mark_visited
from campaigns.home.sample import Sample
from campaigns.world.models import Page, PageKind

SCENES_PLAYED = 4


def add_adventure(sample: Sample) -> None:
    gm = sample.gm
    bring_in(sample.by(gm), starter_adventure(gm.campaign.language), keep_own=True)
    scenes = Page.objects.filter(campaign=gm.campaign, kind=PageKind.SCENE).order_by("position")
    *left, here = scenes[:SCENES_PLAYED]
    for scene in left:
        mark_visited(sample.by(gm), scene.key, True)
    go_to_scene(sample.by(gm), here.key)
