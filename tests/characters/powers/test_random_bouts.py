"""Seeded random powers on everything that can hold them, in random fights of the pure rules."""

import os
from functools import cache
from random import Random

import pytest
from django.utils import translation

from campaigns.rules.dice import RandomRoller
from campaigns.rules.house_rules import HouseRules, TurnOrder, XpFor
from campaigns.rules.refusals import Refusal
from campaigns.rules.stored import Codec
from characters.powers.text.sentences import mechanic_text
from characters.rules import timing
from characters.rules.derive import derive, trimmed
from characters.rules.durations import Duration
from characters.rules.powers.moments import When
from characters.rules.powers.power import parts_in
from characters.rules.powers.settling import settle
from characters.rules.powers.using import most_targets
from characters.rules.rest import REST_MINUTES, recover
from characters.rules.scene import Scene
from characters.rules.sheet import SheetValue, Thing
from characters.rules.specs import ThingKind, ThingSpec
from combat.rules import deeds, roster
from combat.rules.battle import Battle
from combat.rules.deeds import Deed, Doing
from combat.rules.ending import finish
from magic.rules.casting import cast
from magic.rules.specs import Aim, SpellSpec, Working
from tests.characters.powers.inventor import KINDS, WORDS, Inventor
from tests.characters.rules.figures import beast, person, trait, weapon, worn

FIGHTS = int(os.environ.get("RANDOM_BOUTS", "60"))
BATCHES = 4
STEPS = 25
WORTH = 100
MOST_FACTS = 3000
SHEET = Codec(SheetValue)
STARTED = (When.AT_ONCE, When.AT_ONCE, When.AT_ONCE, When.RUNS_OUT, *When)


class FiniteFacts(list):
    """Fails a chain that does not end, which would otherwise hang the test."""

    def append(self, fact):
        assert len(self) < MOST_FACTS, "a chain does not end"
        super().append(fact)


def random_spell(inventor):
    random, mechanics = inventor.random, inventor.mechanics(2, *STARTED)
    aim, working = random.choice((Aim.ONE, Aim.SEVERAL, Aim.SELF)), random.choice(list(Working))
    duration = inventor.any(Duration)
    return SpellSpec("Charm", aim=aim, working=working, mechanics=mechanics, duration=duration)


def random_potion(inventor):
    mechanics, duration = inventor.mechanics(2, *STARTED), inventor.any(Duration)
    return ThingSpec("Brew", mechanics=mechanics, consumable=True, duration=duration)


def random_deed(random, battle, spell_aim=Aim.ONE):
    """Returns something that the fighter whose turn it is might try, wisely or not."""
    key = battle.acting
    derived = derive(battle.scene[key], battle.scene.rules)
    others = [one.key for one in battle.present() if not one.dead]
    targets = tuple(random.sample(others, min(2, len(others))))
    attack = random.choice(derived.attacks).key
    choices = [(Doing.ATTACK, attack, 1)] * 4 + [
        (Doing.GROUP_ATTACK if battle.scene[key].is_creature else Doing.EXTRA_ATTACK, attack, 1),
        (Doing.SPELL, "", {Aim.SELF: 0, Aim.ONE: 1}.get(spell_aim, 2)),
        random.choice(
            [(Doing.STAT, "wisdom", 0), (Doing.WAIT, "", 0)] * 4 + [(Doing.FLIGHT, "", 0)]
        ),
        *((Doing.POWER, held.key, most_targets(held)) for held in derived.powers.usable * 2),
        *(
            (Doing.THING if one.spec.consumable else Doing.GEAR, one.key, 1)
            for one in battle.scene[key].build.things
            if one.spec.consumable or random.random() < 0.2
        ),
    ]
    doing, using, most = random.choice(choices)
    ticks = (*WORDS, *(held.key for held in derived.powers.every))
    ticked = tuple(random.sample(ticks, random.randint(0, 2)))
    return Deed(key, doing, using, targets[:most], ticked=ticked, mana=random.randint(0, 3))


@cache
def cast_of(seed):
    """Returns the sheets and the spell of one fight."""
    inventor = Inventor(Random(seed))
    some = inventor.mechanics
    heroes = (
        person(
            key,
            hp=25,
            level=2,
            traits=(trait("Gift", *some(3)),),
            things=(
                weapon("blade", "1-6", *some(1)),
                worn("cloak", ThingKind.OTHER, *some(1)),
                Thing("brew", random_potion(inventor), 3),
            ),
        )
        for key in ("mira", "bran")
    )
    pack = some(3)
    foes = (
        *(beast(key, worth=WORTH, mechanics=pack) for key in ("wolf", "cub")),
        beast("ogre", hp=25, worth=WORTH, mechanics=some(4), attacks_per_round=2),
    )
    foes = (one.rebuilt(base_mana=5).but(mana=5) for one in foes)
    return (*heroes, *foes), random_spell(inventor)


class RandomBout:
    """Each step works on a copy, as an action does, so that a refusal leaves no trace."""

    def __init__(self, seed):
        self.random = random = Random(seed)
        sheets, self.spell = cast_of(seed)
        self.rules = HouseRules(
            turn_order=random.choice(list(TurnOrder)),
            xp_for=random.choice(list(XpFor)),
            death_below=random.choice((0, -10)),
            last_chance=random.random() < 0.3,
        )
        self.checked = {}
        self.battle = roster.begin(self.scene_of(trimmed(one, self.rules) for one in sheets))
        self.check(self.battle.scene)

    def scene_of(self, sheets):
        scene = Scene(self.rules, RandomRoller(self.random), sheets)
        scene.facts = FiniteFacts()
        return scene

    def step(self):
        battle = Battle(self.scene_of(self.battle.scene.sheets.values()), self.battle.order)
        if battle.acting and self.random.random() < 0.85:
            deed = random_deed(self.random, battle, self.spell.aim)
            try:
                deeds.play(
                    battle, deed, lambda: cast(battle.scene, deed.actor, self.spell, deed.targets)
                )
            except Refusal:
                return
        else:
            deeds.pass_turn(battle)
        self.battle = battle
        self.check(battle.scene)
        assert not battle.acting or battle.can_act(battle.acting)

    def end_and_rest(self):
        scene = self.battle.scene
        finish(self.battle, {})
        settle(scene)
        scene.field = None
        for key in list(scene.sheets):
            timing.leave_fight(scene, key)
        settle(scene)
        self.check(scene)
        scene = self.scene_of(scene.sheets.values())
        timing.pass_time(scene, self.random.choice((3, REST_MINUTES // 20)))
        for key in list(scene.sheets):
            recover(scene, key)
        settle(scene)
        self.check(scene)

    def check(self, scene):
        assert not scene.events
        sheets = scene.sheets.values()
        for sheet in sheets:
            if self.checked.get(sheet.key) is not sheet:
                self.checked[sheet.key] = sheet
                assert_sound(sheet, self.rules)
        foes = [one for one in sheets if one.is_creature and not one.summoner]
        owed = sum(WORTH * min(f.damage_taken, f.build.base_hp) // f.build.base_hp for f in foes)
        assert sum(one.xp + one.held_xp for one in sheets) <= owed, "XP exceeds the foes' worth"


def assert_sound(sheet, rules):
    derived = derive(sheet, rules)
    assert sheet.hp <= derived.max_hp.total, "HP exceeds its maximum"
    assert 0 <= sheet.mana <= derived.max_mana.total
    counts = (sheet.xp, sheet.coins, sheet.damage_taken, sheet.held_xp, sheet.temp_hp)
    assert all(0 <= count < 2**31 for count in counts)
    assert sheet.hp < 0 or not sheet.dead
    # What a fight cannot change is proved once, by the test of words.
    changing = sheet.rebuilt(
        traits=(), things=(), listing=sheet.build.listing if sheet.summoner else None
    )
    assert SHEET.load(SHEET.dump(changing)) == changing


@pytest.mark.parametrize("batch", range(BATCHES))
def test_random_powers_keep_every_fight_and_sheet_sound(batch):
    for seed in range(batch, FIGHTS, BATCHES):
        print("seed", seed)  # noqa: T201 (it is shown when the test fails)
        bout = RandomBout(seed)
        for _ in range(STEPS):
            bout.step()
        bout.end_and_rest()


@pytest.mark.parametrize("language", ["en", "ru"])
def test_every_kind_of_part_is_played_stored_and_worded(language):
    seen, rules = set(), HouseRules()
    for sheets, spell in map(cast_of, range(FIGHTS)):
        assert all(SHEET.load(SHEET.dump(sheet)) == sheet for sheet in sheets)
        parts = list(parts_in((tuple(one.build for one in sheets), spell)))
        seen |= set(map(type, parts))
        with translation.override(language):
            for mechanic in (m for holder in parts for m in getattr(holder, "mechanics", ())):
                words = mechanic_text(mechanic, rules, secrets=True)
                assert words
                assert "%(" not in words

    assert seen >= KINDS
