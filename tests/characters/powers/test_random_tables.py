"""Seeded random powers through the real actions: undo restores every row, and no secret leaks."""

import os
from collections import Counter
from dataclasses import fields, is_dataclass, replace
from random import Random

import pytest
from django.db import transaction

from campaigns.core.act import Intent
from campaigns.journal.actions.undo import undo
from campaigns.journal.queries.entries import undo_stack
from campaigns.rules.dice import RandomRoller
from campaigns.rules.facts import Secrecy
from campaigns.rules.refusals import Refusal
from characters.powers.actions import roll_again, switch_power
from characters.rules.mechanics import Words
from characters.rules.powers.moments import When
from characters.rules.powers.power import Power
from characters.rules.powers.results import Remind
from characters.rules.specs import ThingSpec, TraitSpec
from characters.sheets.models import Sheet
from combat.fights.actions.fights import end_fight, start_fight
from combat.fights.actions.turns import next_turn, take_turn
from combat.fights.models import FoesShown
from combat.rules.deeds import Doing
from magic.rules.specs import Aim
from tests.campaigns.core.kept import assert_kept_as_stored, commit_at_once
from tests.characters.powers.inventor import Inventor
from tests.characters.powers.test_random_bouts import random_deed, random_potion
from tests.combat.fights.arena import Arena, fighter, foe
from tests.leaks import all_that_reaches
from tests.tables import every_row

FIGHTS = int(os.environ.get("RANDOM_TABLES", "4"))
STEPS = 20
REGIONS = ("fight_head", "fight_order", "fight_turn", "fight_tv", "fight_log", "moment")
# Each stands for one kind of secret: a hidden foe, a seen foe's text, a thing's secret power.
HIDDEN, FOES_TEXT, UNREVEALED = SECRETS = ("lurker", "foeword", "unrevealed")
# These come in any fight, so that the powers which hold secrets do work.
COMMON = (When.FIGHT_STARTS, When.TURN_STARTS, When.ATTACK, When.AM_MISSED, When.AM_HIT)
WHISPER = Power(then=(Words(UNREVEALED),), secret=True)


def marked(value, kinds, **marks):
    """Returns the value with these fields set in every part of these kinds."""
    if isinstance(value, tuple):
        return tuple(marked(one, kinds, **marks) for one in value)
    if not (is_dataclass(value) and (hasattr(value, "kind") or hasattr(value, "mechanics"))):
        return value
    inner = {one.name: marked(getattr(value, one.name), kinds, **marks) for one in fields(value)}
    return replace(value, **inner | (marks if isinstance(value, kinds) else {}))


def with_secret(inventor, word):
    """Returns powers whose reminders, of which one is sure to come, hold the word."""
    powers = (inventor.power(COMMON), inventor.power(), Power(When.FIGHT_STARTS, (Remind(word),)))
    return marked(powers, Remind, text=word)


class RandomTable:
    """`states` holds every row as it was before each step that stands."""

    def __init__(self, table, seed):
        self.table, self.random, self.states = table, Random(seed), []
        self.arena, self.roller = Arena.running(table), RandomRoller(self.random)
        self.kept = Counter()
        inventor = Inventor(self.random)
        table.house_rules(turn_order=self.random.choice(("initiative", "sides")))
        for name, seat in (("Mira", table.owner), ("Bran", table.other)):
            secret = (
                replace(p, name=UNREVEALED, secret=True) for p in with_secret(inventor, UNREVEALED)
            )
            ring = ThingSpec("Ring", mechanics=(*secret, WHISPER, inventor.power()))
            gift = TraitSpec("Gift", mechanics=inventor.mechanics(3))
            gear = {"worn": [ring], "things": [random_potion(inventor)], "traits": [gift]}
            fighter(table, name, player=seat, hp=30, **gear)
        hidden = marked(with_secret(inventor, HIDDEN), Power, name=HIDDEN)
        bands = (
            foe(count=2, hp=20, mechanics=with_secret(inventor, FOES_TEXT)),
            foe(HIDDEN, hidden=True, hp=20, mechanics=hidden),
        )
        assert self.does(table.gm, start_fight, bands=bands, foes_shown=FoesShown.WORDS)

    def does(self, seat, action, *args, **options):
        before = every_row(self.table.campaign.pk)
        try:
            entry, said = action(Intent(seat.member, roller=self.roller), *args, **options), ""
        except Refusal as refusal:
            entry, said = None, str(refusal)
        self.kept += assert_kept_as_stored(self.table.campaign)
        if entry is None:
            assert every_row(self.table.campaign.pk) == before
            assert seat is self.table.gm or not leaked(said)
            return False
        self.table.assert_worded(entry)
        if entry.changes and action is not roll_again:  # A second try replaces its step.
            self.states.append(before)
        return True

    def step(self):
        now, random, gm = self.arena.now, self.random, self.table.gm
        battle = now.battle
        if battle.acting:
            seat = (
                self.arena.seat_of(now.rows[battle.acting].name)
                if not battle.scene[battle.acting].is_creature
                else gm
            )
            for held in now.derived(battle.acting).powers.every:
                if held.power.costs and random.random() < 0.1:
                    self.does(seat, switch_power, battle.acting, held.key, on=False)
            deeds = (random_deed(random, battle, Aim.ONE) for _ in range(3))
            if any(
                one.doing is not Doing.SPELL and self.does(seat, take_turn, one) for one in deeds
            ):
                self.does(seat, roll_again, self.table.campaign.number, 0)
                return
        self.does(gm, next_turn, battle.acting or "", battle.scene.round)

    def undo_everything(self):
        while self.states:
            undo(Intent(self.table.gm.member), undo_stack(self.table.campaign)[0].number)
            assert every_row(self.table.campaign.pk) == self.states.pop(), "undo left a trace"


def leaked(text):
    keys = Sheet.objects.filter(secrecy=Secrecy.HIDDEN).values_list("key", flat=True)
    found = ((word, text.lower().find(word)) for word in (*SECRETS, *keys))
    return [text[max(0, at - 100) : at + 100] for word, at in found if at >= 0]


@pytest.mark.parametrize("seed", range(FIGHTS))
def test_random_powers_leak_no_secret_and_are_undone_without_a_trace(table, seed, monkeypatch):
    commit_at_once(monkeypatch)
    game = RandomTable(table, seed)

    for step in range(STEPS):
        game.step()
        if step % 4 == 0:
            assert not leaked("".join(map(table.owner.region, REGIONS)))
    if seed % 4 == 0:  # The crawl is slow, and its link for the TV is no step to undo.
        with transaction.atomic():
            assert not leaked(all_that_reaches(table, table.owner))
            transaction.set_rollback(True)
    assert game.does(table.gm, end_fight)

    assert not leaked("\n".join(table.owner.reads()))
    assert all(word in "".join(table.gm.reads()) for word in SECRETS)
    assert len(game.states) > STEPS // 2
    assert min(game.kept["fights"], game.kept["journals"]) > STEPS // 2
    game.undo_everything()
