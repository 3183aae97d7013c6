"""Each measure, beside its target."""

import asyncio
import os
import platform
import sys
from random import Random
from statistics import median, quantiles
from time import perf_counter

import psutil

from tests.benchmarks import floor
from tests.benchmarks.adventures import LongAdventure
from tests.benchmarks.browsers import clicks_and_weight
from tests.benchmarks.clients import Request, Viewer, close, timed
from tests.benchmarks.fights import EndlessFight
from tests.config.machines import PROJECT, eventually, free_port, is_listening

WARM_UP, SAMPLES = 24, 120
PAUSE = 0.06  # seconds between actions, so that none waits for the one before
AUDIENCE, TABLES, PACE = 600, 100, 5


def p95(times):
    return quantiles(times, n=20)[-1]


def row(what, measured, target, holds):
    print(f"| {what} | {measured} | {target} | {'yes' if holds else 'NO'} |", flush=True)


async def in_turn(*steps, samples=SAMPLES, pause=PAUSE):
    """The times of each step. They alternate, so that the machine's noise falls on all alike."""
    times = [[] for _ in steps]
    for _ in range(WARM_UP + samples):
        for step, own in zip(steps, times, strict=True):
            own.append(await step())
            await asyncio.sleep(pause)
    return [own[WARM_UP:] for own in times]


class Bench:
    def __init__(self, machine, server):
        self.server, self.port = server, server.port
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
        row("from a click to another Chromium's page", measured, "5 ×", ours <= 5 * self.least)
        row("script and style, gzipped", f"{weight / 1000:.1f} kB", "60 kB", weight <= 60_000)

    def audience(self):
        async def measure(fight, path):
            viewers = await fight.viewers(self.port)
            viewers += [await Viewer.open(self.port, path) for _ in range(AUDIENCE - len(viewers))]
            await viewers[-1].reached(0)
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
        link = fight.table.url("guest_poll", fight.table.watching_link().token)
        ours, wire, memory = asyncio.run(measure(fight, f"{link}?regions=fight_tv"))
        most = 3 * wire + median(self.lone)
        target = f"3 × wire ({wire:.0f} ms) + the 6-viewer time = {most:.0f} ms"
        row(f"an attack to {AUDIENCE} viewers", f"{ours:.0f} ms", target, ours <= most)
        row(f"the server's memory with {AUDIENCE}", f"{memory:.0f} MB", "150 MB", memory <= 150)

    def tables(self):
        async def play(fight, viewers, offset, start):
            times = []
            for turn in range(13):
                await asyncio.sleep(start + offset + turn * PACE - perf_counter())
                times.append(await self.attack(fight, viewers)())
            return times[1:]

        async def measure(fights):
            seated = [await fight.viewers(self.port) for fight in fights]
            chance, start = Random(1), perf_counter()
            played = await asyncio.gather(
                *(
                    play(fight, viewers, chance.uniform(0, PACE), start)
                    for fight, viewers in zip(fights, seated, strict=True)
                )
            )
            await close([viewer for viewers in seated for viewer in viewers])
            return [time for times in played for time in times]

        # A push that never came would have stopped the run.
        ours = p95(asyncio.run(measure([EndlessFight() for _ in range(TABLES)])))
        lone = p95(self.lone)
        measured = f"p95 {ours:.0f} ms, {ours / lone:.1f} × a lone table's; none lost"
        row(f"{TABLES} tables of 6, each acting every {PACE} s", measured, "3 ×", ours <= 3 * lone)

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
    for name in only or ("browser", "audience", "long", "adventure", "tables"):
        if name != "six":
            getattr(bench, name)()
