"""Each measure, beside its target."""

import asyncio
import os
import platform
import sys
from functools import cached_property, partial
from io import BytesIO
from itertools import takewhile
from random import Random
from statistics import median, quantiles
from time import perf_counter, process_time

import psutil
from django.conf import settings

from campaigns.library.kinds import starter_set
from campaigns.rules.house_rules import HouseRules
from campaigns.rules.names import new_key
from characters.rules.sheet import Trait
from characters.rules.specs import TraitSpec
from combat.forecasts.queries.lineups import typical
from combat.kinds import CREATURE
from combat.rules.creatures import Band
from combat.rules.forecast import Lineup, forecast
from combat.rules.lineups import stamp_all
from exchange.archives.actions import import_campaign
from exchange.archives.writing import write_archive
from tests.benchmarks import floor
from tests.benchmarks.adventures import LongAdventure
from tests.benchmarks.browsers import clicks_and_weight
from tests.benchmarks.campaigns import GrownCampaign
from tests.benchmarks.clients import Request, Viewer, close, timed, weighed
from tests.benchmarks.fights import POWERS, EndlessFight
from tests.config.machines import PROJECT, Machine, eventually, free_port, is_listening
from tests.sample import sample_table

WARM_UP, SAMPLES = 24, 120
PAUSE = 0.06  # seconds between actions, so that none waits for the one before
AUDIENCE, TABLES, PACE = 600, 100, 5
CROWDS = (5, 10, 20, 30, 40, 60, 80, 100, 150, 200)  # tables
SLUGGISH = 1000  # ms
PARTS = (
    "audience",  # first, so that no other part's campaigns are in the server's memory
    "browser",
    "idle",
    "pages",
    "long",
    "adventure",
    "archive",
    "forecast",
    "tables",
    "capacity",
)


def p95(times):
    return quantiles(times, n=20)[-1]


def row(what, measured, target, holds):
    print(f"| {what} | {measured} | {target} | {'yes' if holds else 'NO'} |", flush=True)


async def in_turn(*steps, samples=SAMPLES, pause=PAUSE, warm_up=WARM_UP):
    """The times of each step. They alternate, so that the machine's noise falls on all alike."""
    times = [[] for _ in steps]
    for _ in range(warm_up + samples):
        for step, own in zip(steps, times, strict=True):
            own.append(await step())
            await asyncio.sleep(pause)
    return [own[warm_up:] for own in times]


class Bench:
    def __init__(self, machine, server):
        self.machine, self.server, self.port = machine, server, server.port
        self.chance = Random(1)
        self.floor, self.wire = free_port(), free_port()
        with machine.connect() as database:
            database.execute(floor.TABLES)
        here = {"PYTHONPATH": str(PROJECT), "FLOOR_DATABASE": machine.cluster.start().url()}
        uvicorn = ("uvicorn", "--factory", "tests.benchmarks.floor:application", "--no-access-log")
        machine.spawn(sys.executable, "-m", *uvicorn, "--port", self.floor, **here)
        machine.spawn(sys.executable, "-m", "tests.benchmarks.wire", self.wire, **here)
        eventually(lambda: is_listening(self.floor) and is_listening(self.wire))

    def attack(self, fight, viewers):
        return lambda: timed(self.port, next(fight.attacks), viewers)

    def six(self):
        async def measure(fight):
            viewers = await fight.viewers(self.port)
            bare = [await Viewer.open(self.floor) for _ in viewers]
            before = [viewer.socket.received for viewer in viewers]
            times = await in_turn(
                self.attack(fight, viewers), lambda: timed(self.floor, Request("/", "", {}), bare)
            )
            sent = max(one.socket.received - was for one, was in zip(viewers, before, strict=True))
            await close(viewers + bare)
            return *times, sent / (WARM_UP + SAMPLES)

        self.lone, least, push = asyncio.run(measure(EndlessFight()))
        self.least, ours = median(least), median(self.lone)
        measured = f"{ours:.1f} ms, {ours / self.least:.1f} × floor ({self.least:.1f} ms)"
        row("an attack, stored, to the last of 6 viewers", measured, "3 ×", ours <= 3 * self.least)
        row("one push, on the wire", f"{push / 1000:.1f} kB", "3 kB", push <= 3000)

    def browser(self):
        times, weight = clicks_and_weight(self.server, 40)
        ours = median(times[5:])
        measured = f"{ours:.0f} ms, {ours / self.least:.1f} × floor"
        row("a key to another Chromium's changed page", measured, "4 ×", ours <= 4 * self.least)
        row("script and style, gzipped", f"{weight / 1000:.1f} kB", "60 kB", weight <= 60_000)

    def audience(self):
        async def measure(fight, crowd):
            viewers = await fight.viewers(self.port)
            viewers += await fight.tabs(self.port, [(one, fight.following[1]) for one in crowd])
            sender, *bare = [await Viewer.open(self.wire) for _ in range(AUDIENCE + 1)]

            async def relay():
                start = perf_counter()
                await sender.socket.send(viewers[-1].last)
                ends = [await one.reached(viewers[-1].arrivals[-1][0]) for one in bare]
                return 1000 * (max(ends) - start)

            times = await in_turn(self.attack(fight, viewers), relay, samples=48)
            memory = psutil.Process(self.server.process.pid).memory_info().rss / 1e6
            await close([*viewers, sender, *bare])
            return *map(median, times), memory

        fight = EndlessFight()
        seats = (fight.table.seat("Onlooker") for _ in range(AUDIENCE - len(fight.seats)))
        crowd = [seat.client.cookies["sessionid"].value for seat in seats]
        ours, wire, memory = asyncio.run(measure(fight, crowd))
        most = 3 * wire + median(self.lone)
        target = f"3 × wire ({wire:.0f} ms) + the 6-viewer time = {most:.0f} ms"
        row(
            f"an attack to {AUDIENCE} viewers, as signed-in players",
            f"{ours:.0f} ms",
            target,
            ours <= most,
        )
        row(f"the server's memory with {AUDIENCE}", f"{memory:.0f} MB", "150 MB", memory <= 150)

    def _crowded(self, port, fights, turns=9):
        """The p95 of an attack while each of these tables acts at its own random offset."""

        async def play(fight, viewers, start):
            times = []
            for turn in range(turns):
                await asyncio.sleep(start + turn * PACE - perf_counter())
                times.append(await timed(port, next(fight.attacks), viewers))
            return times[1:]

        async def measure():
            seated = [await fight.viewers(port) for fight in fights]
            start = perf_counter()
            tables = zip(fights, seated, strict=True)
            played = await asyncio.gather(
                *(play(*table, start + self.chance.uniform(0, PACE)) for table in tables)
            )
            await close([viewer for viewers in seated for viewer in viewers])
            return [time for times in played for time in times]

        return p95(asyncio.run(measure()))  # A push that never came would have stopped the run.

    def tables(self):
        lone, fights = p95(self.lone), [EndlessFight() for _ in range(TABLES)]
        least, ours, most = sorted(self._crowded(self.port, fights) / lone for _ in range(3))
        measured = (
            f"p95 {ours * lone:.0f} ms, {ours:.1f} × a lone table's ({least:.1f} to {most:.1f})"
        )
        row(f"{TABLES} tables of 6, each acting every {PACE} s", measured, "3 ×", ours <= 3)

    def capacity(self):
        """The two workers are another server on the same database, while the first is idle."""
        lone = p95(self.lone)

        def most_held(port):
            times = {}
            for count in CROWDS:
                fights.extend(EndlessFight() for _ in range(count - len(fights)))
                times[count] = self._crowded(port, fights[:count], turns=5)
                if times[count] > SLUGGISH:
                    break
            held = max(takewhile(lambda count: times[count] <= 3 * lone, times), default=0)
            each = ", ".join(f"{count}: {time:.0f} ms" for count, time in times.items())
            return f"{held} (p95 with {each})"

        fights = []
        one = most_held(self.port)
        redis = free_port()
        self.machine.redis(redis)
        database = self.machine.cluster.start().url()
        with Machine(DATABASE_URL=database, HEARTHSIDE_SECRET_KEY=str(settings.SECRET_KEY)) as club:
            two = most_held(
                club.play("--workers", 2, REDIS_URL=f"redis://127.0.0.1:{redis}/0").port
            )
        measured = f"on one worker {one}; on two, with Redis, {two}"
        what = f"tables held at a p95 of 3 × a lone table's ({lone:.0f} ms)"
        print(f"| {what} | {measured} | | |", flush=True)

    @cached_property
    def grown(self):
        return GrownCampaign(1), GrownCampaign(10)

    def idle(self):
        async def measure(alone, crowded, pages):
            seated = [await one.viewers(self.port) for one in (alone, crowded)]
            tabs = await crowded.tabs(self.port, pages)
            # The idle tabs have their turn between attacks, which is still far quicker than play.
            times = await in_turn(
                *map(self.attack, (alone, crowded), seated), samples=60, pause=0.4
            )
            await close([*seated[0], *seated[1], *tabs])
            return map(median, times)

        crowded = self.grown[1]
        pages = crowded.idle_pages()
        without, ours = asyncio.run(measure(GrownCampaign(10), crowded, pages))
        measured = f"{ours:.1f} ms, {ours / without:.2f} × without them"
        what = f"the attack with {len(pages)} other pages of a large campaign in idle tabs"
        row(what, measured, "1.2 ×", ours <= 1.2 * without)

    def pages(self):
        async def measure(name):
            requests = [one.opening(name) for one in self.grown]
            steps = (partial(timed, self.port, request) for request in requests)
            usual, large = map(median, await in_turn(*steps, samples=15, pause=0, warm_up=3))
            small, big = [await weighed(self.port, request) for request in requests]
            return large / usual, big / small

        ratios = {name: asyncio.run(measure(name)) for name in self.grown[0].urls}
        slowest, heaviest = (max(ratios, key=lambda name: ratios[name][at]) for at in (0, 1))
        time, size = ratios[slowest][0], ratios[heaviest][1]
        measured = f"at worst {time:.2f} × in time ({slowest}), {size:.2f} × in bytes ({heaviest})"
        what = f"{len(ratios)} pages of a campaign ten times the usual size"
        row(what, measured, "2 × the usual", max(time, size) <= 2)

    def archive(self):
        table = sample_table(gm=f"Host {new_key()}")
        out, back = [], []
        for _ in range(6):
            start = perf_counter()
            archive = write_archive(table.gm.viewer)
            out.append(perf_counter() - start)
            start = perf_counter()
            import_campaign(table.gm.person, BytesIO(archive), repeat_key=new_key())
            back.append(perf_counter() - start)
        out, back = median(out[1:]), median(back[1:])
        measured = f"{1000 * back:.0f} ms, {back / out:.1f} × exporting it"
        row("importing the sample campaign", measured, "10 ×", back <= 10 * out)

    def forecast(self):
        """It goes by the round, since powers change how long a fight lasts."""
        rules, wolf = HouseRules(), starter_set(CREATURE, "en")["wolf"]
        party, foes = typical(2, rules, "en"), stamp_all([Band(wolf, 8)])
        gift = (Trait(TraitSpec("Veteran", mechanics=POWERS)),)
        plain = Lineup(rules, (*party, *foes))
        gifted = Lineup(rules, tuple(one.rebuilt(traits=gift) for one in plain.sheets))
        times = [], []
        for seed in range(7):
            for lineup, own in zip((plain, gifted), times, strict=True):
                start = process_time()
                rounds = forecast(lineup, 40, seed).rounds
                own.append((process_time() - start) / rounds)
        ratio = median(times[1]) / median(times[0])
        row(
            "a round of a forecast's fight with powers",
            f"{ratio:.2f} × one without",
            "1.5 ×",
            ratio <= 1.5,
        )

    def long(self):
        async def attacks(samples):
            seated = [await fight.viewers(self.port) for fight in fights]
            times = await in_turn(*map(self.attack, fights, seated), samples=samples)
            await close([viewer for viewers in seated for viewer in viewers])
            return times

        def opening(fight, route):
            arguments = [fight.heroes[0].key] if route == "sheet" else []
            return lambda: timed(self.port, Request(fight.table.url(route, *arguments), fight.gm))

        fights = [EndlessFight(), EndlessFight()]
        asyncio.run(attacks(24))
        fights[1].lengthen(100_000, 3000)
        times = {"attack": asyncio.run(attacks(60))}
        for route in ("sheet", "home", "journal"):
            steps = [opening(fight, route) for fight in fights]
            times[route] = asyncio.run(in_turn(*steps, samples=60, pause=0))
        ratios = {name: median(old) / median(new) for name, (new, old) in times.items()}
        measured = ", ".join(f"{name} {ratio:.2f} ×" for name, ratio in ratios.items())
        what = "100,000 journal entries and 3,000 creatures"
        row(what, measured, "1.3 × a new campaign's", max(ratios.values()) <= 1.3)

    def adventure(self):
        async def measure(short, long):
            seated = [await one.viewers(self.port) for one in (short, long)]

            def going(one, viewers):
                return lambda: timed(self.port, next(one.moves), viewers)

            def looking(one):
                return lambda: timed(self.port, next(one.looks))

            steps = [*map(going, (short, long), seated), looking(short), looking(long)]
            times = await in_turn(*steps, samples=60)
            await close([viewer for viewers in seated for viewer in viewers])
            return map(median, times)

        go, far_go, look, far_look = asyncio.run(measure(LongAdventure(12), LongAdventure(200)))
        measured = (
            f"Go here {far_go:.0f} ms, {far_go / go:.2f} ×; "
            f"looking ahead {far_look:.0f} ms, {far_look / look:.2f} ×"
        )
        holds = max(far_go / go, far_look / look) <= 1.3
        row("an adventure of 200 scenes", measured, "1.3 × one of 12", holds)


def report(machine, server, only):
    bench = Bench(machine, server)
    print(f"{os.cpu_count()} cores, {platform.system()}, Python {platform.python_version()}\n")
    print("| in a fight of 12 | measured | at most | holds |\n|---|---|---|---|")
    bench.six()
    for name in only or PARTS:
        if name != "six":
            getattr(bench, name)()
