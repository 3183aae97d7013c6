"""A few rounds against a dummy, set up so that one power gets its chance to work."""

from contextlib import suppress
from dataclasses import dataclass, replace

from campaigns.rules.dice import Dice, Roller
from campaigns.rules.facts import Fact, Who
from campaigns.rules.house_rules import HouseRules, Merits, TurnOrder
from campaigns.rules.names import Key
from campaigns.rules.refusals import Refusal
from characters.rules.applying import apply_mechanics
from characters.rules.checks import check_skill, check_stat
from characters.rules.derive import derive
from characters.rules.durations import Duration, Span
from characters.rules.effects import Effect
from characters.rules.mechanics import DamageType, Harm
from characters.rules.powers import clauses as c
from characters.rules.powers.moments import USED, When, Whose
from characters.rules.powers.power import Power, first, is_hostile, parts_in
from characters.rules.powers.results import Tag, TagBlow
from characters.rules.powers.settling import settle
from characters.rules.powers.tags import listed
from characters.rules.powers.terms import CounterCost
from characters.rules.powers.uses import set_counter
from characters.rules.rest import recover
from characters.rules.scene import Scene
from characters.rules.sheet import Build, Listing, SheetValue, Thing, Trait, creature
from characters.rules.specs import Attack, ConditionSpec, ThingKind, ThingSpec, TraitSpec
from combat.rules import deeds, roster
from combat.rules.battle import Battle
from combat.rules.deeds import Deed, Doing
from magic.rules.casting import cast
from magic.rules.specs import SpellSpec

ROUNDS = 3
MOST_STEPS = 60
HERO, FRIEND, DUMMY = "hero", "friend", "dummy"
D6 = Dice.parse("1d6")


@dataclass(frozen=True, slots=True)
class SparringNames:
    hero: str
    friend: str
    dummy: str
    weapon: str
    power: str


def spar(power: Power, names: SparringNames, rules: HouseRules, roller: Roller) -> list[Fact]:
    """Returns what happened. The dummy is whatever the *if* asks for, and circumstances hold."""
    power = replace(power, secret=False)
    asked = [one for one in power.ifs if not getattr(one, "negated", False)]
    scene = Scene(
        replace(rules, turn_order=TurnOrder.ARRANGED, merits=Merits.OFF),
        roller,
        _sparrers(power, asked, names),
        circumstances=tuple(one.circumstance for one in asked if isinstance(one, c.Circumstance)),
    )
    for part in parts_in(power):
        if isinstance(part, c.CounterAtLeast | CounterCost):
            least = part.takes if isinstance(part, CounterCost) else part.least
            set_counter(scene, HERO, "", part.counter, least)
    if power.when is When.RUNS_OUT:
        fuse = ConditionSpec(names.power, "", (power,), Duration(Span.ROUNDS, 1))
        apply_mechanics(scene, fuse, [HERO])
    battle = roster.begin(scene)
    for _ in range(MOST_STEPS):
        if not battle.acting or scene.round > ROUNDS:
            break
        before = battle.acting, scene.round, len(battle.made)
        with suppress(Refusal):
            _act(battle, battle.acting, power, names)
        if (battle.acting, scene.round, len(battle.made)) == before:
            deeds.pass_turn(battle)
    if power.when is When.REST_ENDS:
        recover(scene, HERO)
        settle(scene)
    return scene.facts


def _sparrers(power: Power, asked: list[c.Clause], names: SparringNames) -> list[SheetValue]:
    def about(whose: Whose) -> tuple[tuple[Tag, ...], tuple[Effect, ...], bool]:
        own = [one for one in asked if isinstance(one, c.OfSomeone) and one.whose is whose]
        tags = tuple(Tag(listed(one.tag)[0]) for one in own if isinstance(one, c.Tagged))
        under = tuple(Effect(listed(one.effect)[0]) for one in own if isinstance(one, c.Under))
        return tags, under, first(own, c.BelowHalf) is not None

    of_type, with_what = first(asked, c.BlowOfType), first(asked, c.MadeWith)
    kind = of_type.damage_type if of_type else DamageType.PHYSICAL
    blow = tuple(TagBlow(listed(one.tag)[0]) for one in asked if isinstance(one, c.BlowTagged))
    weapon = listed(with_what.weapon)[0] if with_what else names.weapon

    tags, under, low = about(Whose.MINE)
    held = () if power.when in (When.AT_ONCE, When.RUNS_OUT) else (power,)
    sword = ThingSpec(weapon, kind=ThingKind.WEAPON, damage=D6, damage_type=kind, mechanics=blow)
    build = Build(
        base_hp=20,
        base_mana=12,
        level=3,
        traits=(Trait(TraitSpec(names.power, mechanics=(*held, *tags))),),
        things=(Thing("sword", sword, worn=True),),
        effects=under,
    )
    hp = 20 if c.Unhurt(Whose.MINE) in asked else 9 if low else 14
    hero = SheetValue(Who(HERO, names.hero), build, 1 if power.when is When.FALL else hp, mana=10)
    friend = SheetValue(Who(FRIEND, names.friend), Build(), 1)

    tags, under, low = about(Whose.OTHERS)
    club = Attack(weapon if with_what else names.weapon, Dice.parse("1d4"), 4, damage_type=kind)
    frail = power.when is When.FELL
    dummy = creature(
        Who(DUMMY, names.dummy), Listing(6, 0, (club,), 1, (*tags, *blow)), hp=30, level=1
    )
    dummy = dummy.rebuilt(effects=under).but(hp=1 if frail else 14 if low else 30)
    return [hero, dummy, friend] if power.when is When.ALLY_FALLS else [hero, dummy]


def _act(battle: Battle, key: Key, power: Power, names: SparringNames) -> None:
    scene = battle.scene
    derived = derive(scene[key], scene.rules)
    foes = [one for one in battle.present() if one.side is not scene[key].side and one.standing]
    foe = min(foes, key=lambda one: one.key != FRIEND).key if foes else ""
    aim = (DUMMY if is_hostile(power.then) else HERO,)
    keys = tuple(held.key for held in derived.powers.every)
    if key == HERO:
        with suppress(Refusal):
            if power.when in (When.AT_ONCE, When.CAST) and scene.round == 1:
                _cast(battle, power, names, aim, keys)
            elif power.when in USED:
                deeds.play(battle, Deed(key, Doing.POWER, keys[0], aim, mana=2), lambda: None)
        if stat := first(power.ifs, c.CheckOfStat):
            check_stat(scene, key, stat.stat)
        if skill := first(power.ifs, c.CheckOfSkill):
            check_skill(scene, key, listed(skill.skill)[0])
    if foe and battle.acting == key:
        swing = Deed(key, Doing.ATTACK, derived.attacks[0].key, (foe,))
        try:
            deeds.play(battle, replace(swing, ticked=keys), lambda: None)
        except Refusal:  # What was ticked is used up.
            deeds.play(battle, swing, lambda: None)


def _cast(
    battle: Battle,
    power: Power,
    names: SparringNames,
    aim: tuple[Key, ...],
    ticked: tuple[str, ...],
) -> None:
    own = power.when is When.AT_ONCE
    mechanics = (power,) if own else (Harm(D6),)
    spell = SpellSpec(names.power, mechanics=mechanics, duration=Duration(Span.ROUNDS, 2))
    targets = aim if own else (DUMMY,)
    deed = Deed(HERO, Doing.SPELL, "", targets, ticked=ticked, mana=2)
    deeds.play(battle, deed, lambda: cast(battle.scene, HERO, spell, targets))
