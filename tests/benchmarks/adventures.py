"""A party that goes round and round an adventure of any length."""

from itertools import cycle, islice

from adventures.bundles.actions import bring_in
from adventures.bundles.starter import starter_adventure
from campaigns.core.act import Intent
from campaigns.world.models import Page, PageKind
from tests.benchmarks.clients import Request, Viewer
from tests.benchmarks.fights import BenchTable
from tests.characters.heroes import hero

REGIONS = "role,bell,scene,scene_notes,waiting,results,reminders,prompts,party,clock,journal"


class LongAdventure:
    """The starter adventure's twelve scenes, followed by copies of them under other names."""

    def __init__(self, length):
        table = self.table = BenchTable()
        hero(table)
        bundle = starter_adventure("en")
        scenes = [one for one in bundle.adventure.pages if one.kind == PageKind.SCENE]
        more = enumerate(islice(cycle(scenes), length - len(scenes)))
        copies = (one.model_copy(update={"name": f"Room {n}"}) for n, one in more)
        top = bundle.adventure.model_copy(update={"pages": (*bundle.adventure.pages, *copies)})
        bring_in(Intent(table.gm.member), bundle.model_copy(update={"adventure": top}))
        rows = Page.objects.filter(campaign=table.campaign, kind=PageKind.SCENE).order_by("pk")
        keys = [row.key for row in rows[: len(scenes)]]
        self.sessions = [seat.client.cookies["sessionid"].value for seat in (table.gm, table.owner)]
        gm = self.sessions[0]
        self.moves = cycle([Request(table.url("go_to_scene", key), gm, {}) for key in keys])
        self.looks = cycle([Request(table.url("look_ahead", key), gm) for key in keys])

    async def viewers(self, port):
        path = f"{self.table.url('poll')}?regions={REGIONS}&language=en"
        viewers = [await Viewer.open(port, path, session) for session in self.sessions]
        for viewer in viewers:
            await viewer.reached(0)
        return viewers
