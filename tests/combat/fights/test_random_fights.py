"""A seeded state machine plays random fights, with undo, through the real actions."""

from contextlib import suppress
from random import Random

import pytest
from django.db import transaction
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, rule, run_state_machine_as_test

from campaigns.core.act import Intent
from campaigns.journal.actions.undo import undo
from campaigns.journal.queries.entries import undo_stack
from campaigns.rules.dice import RandomRoller
from campaigns.rules.facts import Secrecy
from campaigns.rules.refusals import Refusal
from characters.party.actions.giving import give_effect, give_healing
from characters.rules.durations import Duration, Span
from characters.rules.mechanics import Harm
from characters.rules.specs import ConditionSpec
from characters.sheets.models import Sheet, Status
from combat.fights.actions.fighters import move_fighter, remove_fighter, reveal_fighter
from combat.fights.actions.fights import start_fight
from combat.fights.actions.turns import next_turn, take_turn
from combat.fights.models import FoesShown
from combat.rules.deeds import Deed, Doing
from tests.campaigns.core.kept import assert_kept_as_stored, commit_at_once
from tests.combat.fights.arena import Arena, d, fighter, foe

WORTH = 100
FIRE = ConditionSpec("Fire", "", (Harm(d("1d2"), each_round=True),), Duration(Span.ROUNDS, 2))
anyone = st.integers(0, 7)


class RandomFight(RuleBasedStateMachine):
    """`served` holds, for each step that stands, who has had a turn in the present round."""

    def __init__(self, arena):
        super().__init__()
        self.arena, self.gm = arena, arena.table.gm
        self.start = transaction.savepoint()
        self.roller = RandomRoller(Random(1))
        self.served = [(frozenset(), frozenset())]

    def teardown(self):
        transaction.savepoint_rollback(self.start)

    def pick(self, n):
        present = self.arena.now.battle.present()
        return present[n % len(present)].key if present else "nobody"

    def step(self, action, *args, seat=None, **options):
        before = self.arena.now.battle
        with suppress(Refusal):
            entry = action(Intent((seat or self.gm).member, roller=self.roller), *args, **options)
            if entry.changes:
                self.check_turns(before, self.arena.now.battle)

    def check_turns(self, before, after):
        served, excused = self.served[-1]
        able = {sheet.key for sheet in before.present() if sheet.standing}
        still_able = {sheet.key for sheet in after.present() if sheet.standing}
        excused |= able ^ still_able  # they joined, left, fell or woke within this round
        moved_on = (before.acting, before.scene.round) != (after.acting, after.scene.round)
        if moved_on and before.acting and before.acting not in after.waiting:
            served |= {before.acting}
        if after.scene.round > before.scene.round:
            assert able - excused <= served, "a turn was skipped"
            served, excused = frozenset(), able ^ still_able
        assert after.acting not in served, "a turn came twice"
        self.served.append((served, excused))

    @rule(doing=st.sampled_from([Doing.ATTACK] * 4 + [Doing.WAIT, Doing.PASS]), aim=anyone)
    def acts(self, doing, aim):
        now = self.arena.now
        if key := now.battle.acting:
            deed = Deed(key, doing, now.derived(key).attacks[0].key, (self.pick(aim),))
            self.step(take_turn, deed, seat=self.arena.seat_of(now.rows[key].name))

    @rule(times=st.integers(1, 3))
    def passes_over(self, times):
        for _ in range(times):
            battle = self.arena.now.battle
            self.step(next_turn, battle.acting or "", battle.scene.round)

    @rule(who=anyone, before=anyone)
    def moves(self, who, before):
        self.step(move_fighter, self.pick(who), self.pick(before))

    @rule(who=anyone, action=st.sampled_from([remove_fighter, reveal_fighter]))
    def removes_or_reveals(self, who, action):
        self.step(action, self.pick(who))

    @rule(hidden=st.booleans())
    def brings(self, hidden):
        band = foe("Lurker" if hidden else "Rat", hidden=hidden, hp=5, worth=WORTH)
        self.step(start_fight, bands=[band])

    @rule(who=anyone, burns=st.booleans())
    def burns_or_heals(self, who, burns):
        action, what = (give_effect, FIRE) if burns else (give_healing, d("1d4"))
        self.step(action, [self.pick(who)], what)

    @rule()
    def undoes(self):
        if len(self.served) > 1:
            undo(Intent(self.gm.member), undo_stack(self.arena.table.campaign)[0].number)
            self.served.pop()

    @invariant()
    def nobody_earns_more_than_the_wounds_are_worth(self):
        rows = list(Sheet.objects.all())
        creatures = [row for row in rows if row.status == Status.CREATURE]
        owed = sum(WORTH * min(row.damage_taken, row.base_hp) // row.base_hp for row in creatures)
        assert sum(row.xp + row.held_xp for row in rows) <= owed

    @invariant()
    def what_is_kept_is_what_is_stored(self):
        assert_kept_as_stored(self.arena.table.campaign)

    @invariant()
    def the_hidden_stay_hidden(self):
        regions = ("fight_head", "fight_order", "fight_turn", "fight_tv", "fight_log", "bell")
        seen = "".join(map(self.arena.table.owner.region, regions))
        hidden = Sheet.objects.filter(secrecy=Secrecy.HIDDEN)
        assert not [row.name for row in hidden if row.key in seen]
        if not Sheet.objects.filter(name__startswith="Lurker").exclude(pk__in=hidden):
            assert "Lurker" not in "".join(self.arena.table.owner.reads())


@pytest.mark.parametrize("order", ["initiative", "sides"])
def test_random_fights_skip_no_turn_overpay_no_xp_and_leak_no_secret(table, order, monkeypatch):
    commit_at_once(monkeypatch)  # Each example then begins as after a restored backup.
    table.house_rules(turn_order=order)
    fighter(table)
    fighter(table, "Bran", player=table.other)
    bands = (foe(count=2, hp=7, worth=WORTH), foe("Lurker", hidden=True, worth=WORTH))
    dice = [12, 7, 15, 3, 9] if order == "initiative" else []
    arena = Arena(table, *bands, shown=FoesShown.WORDS, dice=dice)

    limits = {"max_examples": 10, "stateful_step_count": 30, "deadline": None}
    seeded = settings(derandomize=True, database=None, **limits)
    run_state_machine_as_test(lambda: RandomFight(arena), settings=seeded)
