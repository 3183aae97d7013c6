"""A seeded state machine makes a character in every order, through the real actions.

A plan holds the decisions, as threads of steps. A thread keeps its own order, since nobody can
accept an offer before it is made. The threads are interleaved at random, a refused step is tried
again later, and levels are asked for at any moment. Every order must end in the same sheet.
"""

from collections import defaultdict
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from random import Random

from django.db import transaction
from hypothesis import Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, rule, run_state_machine_as_test

from campaigns.core.act import Intent
from campaigns.proposals.actions import inventions, proposals
from campaigns.proposals.models import Proposal
from campaigns.rules.dice import RandomRoller, ScriptedRoller
from campaigns.rules.refusals import Refusal
from characters.creation.actions import sign_off
from characters.creation.actions import steps as making
from characters.party.actions import giving
from characters.pauses.actions import pauses
from characters.pauses.models import PauseKind
from characters.rules.derive import derive
from characters.rules.mechanics import ChangeNumber, ChangeStat, GrantSkill, Number
from characters.rules.specs import (
    Perk,
    ProfessionSpec,
    RaceSpec,
    SkillKind,
    SkillSpec,
    StartingSkill,
    ThingSpec,
    TraitSpec,
)
from characters.rules.stats import Stat, Stats
from tests.characters.creation.drafts import begun, row

THIRTEENS = [5, 4, 4, 1] * 5
HARDY = (ChangeNumber(Number.MAX_HP, 3),)

OGRE = RaceSpec(
    "Ogre",
    traits=(TraitSpec("Magpie", mechanics=(GrantSkill("Parrying", 6),)),),
    price=(ChangeStat(Stat.CON, 6), ChangeStat(Stat.INT, -3)),
)
SCHOLAR = TraitSpec(
    "Scholar", mechanics=(*HARDY, GrantSkill("Juggling", 9)), price=(ChangeStat(Stat.INT, 4),)
)
JESTER = ProfessionSpec("Jester", skills=(StartingSkill("Juggling"), StartingSkill("Tumbling", 5)))
TUMBLING = SkillSpec("Tumbling", kind=SkillKind.DEFENCE, perks=(Perk(1, HARDY),))
RING = ThingSpec("Ring", price=50, mechanics=HARDY)

# Each wish, and the GM's counter-offer on it.
WISHES = {
    "race": (OGRE, replace(OGRE, price=(ChangeStat(Stat.CON, -4),))),
    "trait": (SCHOLAR, replace(SCHOLAR, price=(ChangeStat(Stat.CON, -3),))),
    "profession": (JESTER, replace(JESTER, all_weapons=2)),
    "skill": (TUMBLING, replace(TUMBLING, kind=SkillKind.GENERAL)),
    "thing": (RING, replace(RING, price=5)),
}


@dataclass(frozen=True)
class Plan:
    fates: dict[str, str]  # of each kind of invention
    picks_first: bool  # takes a race and a profession from the library, in case the GM says no
    names_specialty: bool
    sent_back: bool
    start_xp: int


fates = st.sampled_from(["approved", "countered", "rejected", "withdrawn", "not invented"])
plans = st.builds(
    Plan,
    st.fixed_dictionaries(dict.fromkeys(WISHES, fates)),
    st.booleans(),
    st.booleans(),
    st.booleans(),
    st.sampled_from([1001, 0]),
)


class DiceByPurpose:
    """The nth roll for a level's HP is the same, whenever it is made and by whom."""

    def __init__(self):
        self.rollers = defaultdict(lambda: RandomRoller(Random(1)))

    def roll(self, dice, purpose):
        return self.rollers[purpose.what].roll(dice, purpose)


class Making:
    """`in_draft` holds the steps that the player takes before sending the character."""

    def __init__(self, table, key, plan):
        self.table, self.key, self.plan = table, key, plan
        self.dice = DiceByPurpose()
        self.in_draft = []
        self.to_play = [*self.sign_off(), partial(self.gm, giving.give_xp, [key], 1000)]
        self.threads = [
            [self.draft(self.roll), self.choice(making.move_points, Stats(12, 13, 13, 14, 13))],
            [self.draft(self.choose_traits)],
            self.race(),
            self.profession(),
            *(self.bargain(kind) for kind in ("trait", "skill", "thing")),
            [self.choice(making.pack_things, ("chain-mail",))],
            [
                self.choice(making.pack_things, ("leather-armour", "sword")),
                self.draft(partial(self.put_back, "Sword")),
            ],
            [self.draft(partial(self.gm, making.set_start, key, plan.start_xp, 300))],
            list(self.to_play),
        ]

    def race(self):
        return self.nature("race", [(making.choose_race, "elf")], [])

    def profession(self):
        picks = [(making.choose_profession, "thief"), (making.choose_specialty, "Stealth")]
        named = self.plan.names_specialty
        return self.nature("profession", picks, [] if named else [self.specialise])

    def nature(self, kind, picks, once_granted):
        fate = self.plan.fates[kind]
        first = self.plan.picks_first or fate == "not invented"
        steps = [self.choice(*pick) for pick in picks if first] + self.bargain(kind)
        if fate in ("approved", "countered"):
            return steps + once_granted
        late = [partial(self.player, action, self.key, pick) for action, pick in picks]
        return steps if first else steps + late

    def bargain(self, kind):
        fate, (wish, offer) = self.plan.fates[kind], WISHES[kind]
        if fate == "not invented":
            return []
        if kind == "profession" and self.plan.names_specialty:
            wish, offer = (replace(one, specialty="Juggling") for one in (wish, offer))
        invent = partial(self.player, inventions.invent, inventions.invention(kind), wish, self.key)
        answers = {
            "approved": [partial(self.move, self.gm, proposals.approve, kind)],
            "countered": [
                partial(self.move, self.gm, proposals.counter_offer, kind, offer),
                partial(self.move, self.player, proposals.accept_counter_offer, kind),
            ],
            "rejected": [partial(self.move, self.gm, proposals.reject, kind, "No.")],
            "withdrawn": [lambda: self.player(proposals.withdraw_proposal, self.asked(kind).key)],
        }
        return [self.draft(invent), *answers[fate]]

    def sign_off(self):
        again = [partial(self.move, self.gm, proposals.ask_for_changes, "character", "Sure?")]
        approve = partial(self.move, self.gm, proposals.approve, "character")
        return [self.send, *([*again, self.send] if self.plan.sent_back else []), approve]

    def draft(self, step):
        self.in_draft.append(step)
        return step

    def choice(self, action, *args):
        return self.draft(partial(self.player, action, self.key, *args))

    def player(self, action, *args):
        action(Intent(self.table.owner.member, roller=self.dice), *args)

    def gm(self, action, *args):
        action(Intent(self.table.gm.member, roller=self.dice), *args)

    def asked(self, kind):
        return Proposal.objects.get(kind=kind)

    def move(self, seat, action, kind, *args):
        asked = self.asked(kind)
        seat(action, asked.key, asked.version, *args)

    def roll(self):
        by = Intent(self.table.owner.member, roller=ScriptedRoller(THIRTEENS))
        making.roll_stats(by, self.key)

    def choose_traits(self):
        """The step does not offer a trait that comes with the race."""
        race = row(self.key).race
        magpie = () if race and race.spec.name == "Ogre" else ("magpie",)
        self.player(making.choose_traits, self.key, ("built-like-an-oak", *magpie))

    def specialise(self):
        self.player(making.choose_specialty, self.key, "Juggling")

    def put_back(self, name):
        thing = next(thing for thing in row(self.key).things if thing.spec.name == name)
        self.player(making.unpack_thing, self.key, thing.key)

    def send(self):
        if self.in_draft:
            raise Refusal("The player is not done yet.")
        self.player(sign_off.finish_character, self.key)

    def take_levels(self):
        with suppress(Refusal):
            self.player(pauses.take_levels, self.key)

    def advance(self, thread):
        """Returns whether the thread's next step was taken."""
        try:
            thread[0]()
        except Refusal:
            return False
        step = thread.pop(0)
        self.in_draft = [other for other in self.in_draft if other is not step]
        self.threads = [other for other in self.threads if other]
        return True

    def finished_sheet(self):
        """Takes the steps that are left, thread by thread."""
        self.threads = [thread for thread in self.threads if thread]
        while self.threads:
            assert any(map(self.advance, self.threads)), f"stuck at {self.threads}"
        self.take_levels()
        sheet = row(self.key).value
        build, derived = sheet.build, derive(sheet, self.table.campaign.house_rules)
        return {
            "nature": (build.race.spec, build.profession.spec, build.specialty),
            "traits": {trait.spec for trait in build.traits},
            "scores": derived.lasting_scores,
            "level and XP": (build.level, sheet.xp),
            "HP": (sheet.hp, derived.max_hp.total),
            "mana": (sheet.mana, derived.max_mana.total),
            "AC": derived.ac.total,
            "skills": {skill.spec: skill.value.total for skill in derived.skills.values()},
            "things": {(thing.spec, thing.quantity, thing.worn) for thing in build.things},
            "coins": sheet.coins,
        }


class AnyOrder(RuleBasedStateMachine):
    def __init__(self, table, key):
        super().__init__()
        self.table, self.key = table, key
        self.start = transaction.savepoint()
        self.making = None

    @initialize(plan=plans, haste=st.sampled_from([True, False]))
    def decide(self, plan, haste):
        """In haste, the character is signed off before any invention has been answered."""
        self.expected = Making(self.table, self.key, plan).finished_sheet()
        transaction.savepoint_rollback(self.start)
        self.making, self.haste = Making(self.table, self.key, plan), haste

    @rule(seed=st.integers(0, 999), steps=st.integers(1, 6))
    def go_on(self, seed, steps):
        making, random = self.making, Random(seed)
        for _ in range(steps):
            threads = [thread for thread in making.threads if thread]
            random.shuffle(threads)
            if self.haste:
                threads.sort(key=lambda one: one[0] not in (*making.in_draft, *making.to_play))
            any(map(making.advance, threads))
            making.take_levels()

    def teardown(self):
        try:
            if self.making:
                sheet = self.making.finished_sheet()
                assert sheet == self.expected
                assert sheet["level and XP"][0] == (3 if self.making.plan.start_xp else 1)
        finally:
            transaction.savepoint_rollback(self.start)


def test_the_same_decisions_and_dice_give_the_same_sheet_in_any_order(table):
    key = begun(table.owner)
    table.gm.does(pauses.open_pause, PauseKind.CALM)

    limits = {"max_examples": 10, "stateful_step_count": 15, "deadline": None}
    seeded = settings(derandomize=True, database=None, phases=[Phase.generate], **limits)
    run_state_machine_as_test(lambda: AnyOrder(table, key), settings=seeded)
