"""Every number that follows from a sheet's base values, each with its terms."""

from collections import defaultdict
from collections.abc import Mapping, Sequence, Set
from dataclasses import dataclass

from campaigns.rules.house_rules import HouseRules
from campaigns.rules.names import Key, fold
from campaigns.rules.refusals import Refusal, gettext_noop
from characters.rules.arms import Armed, arm
from characters.rules.mechanics import (
    LISTED_NUMBERS,
    Ability,
    Chance,
    ChangeNumber,
    ChangeStat,
    DamageType,
    Degree,
    Emotion,
    ExtraAttacks,
    Harm,
    Heal,
    MindControl,
    MixUp,
    Number,
    Resistance,
)
from characters.rules.powers.holding import HeldPowers, powers_of
from characters.rules.powers.power import Mechanic
from characters.rules.powers.results import (
    Ban,
    Cannot,
    ImmuneTo,
    NaturalAttack,
    Tag,
    Taunted,
    Turned,
)
from characters.rules.powers.tags import tag_keys, with_living
from characters.rules.sheet import Build, SheetValue
from characters.rules.skill_values import SkillInForce, open_perks, skills_in_force
from characters.rules.sources import Hold, MechanicSource, carried, form_of, in_use, sources_of
from characters.rules.specs import SkillKind, ThingKind
from characters.rules.stats import LOWEST_SCORE, Stat, modifier
from characters.rules.sums import Cause, Sum, Term, add_up


@dataclass(frozen=True, slots=True)
class Derived:
    scores: Mapping[Stat, Sum]
    lasting_scores: Mapping[Stat, int]  # base, race and traits; may be below 1
    ac: Sum
    max_hp: Sum
    max_mana: Sum
    to_hit: Sum  # what adds to every attack roll, a spell's too
    attacks: tuple[Armed, ...]
    extra_attacks: int
    skills: Mapping[str, SkillInForce]  # by folded name
    defence: str  # the folded name of the best defence skill, if there is one
    resistances: Mapping[DamageType, Degree]
    abilities: tuple[Ability, ...]
    mix_up: Chance | None  # the worst, if there are several
    emotions: tuple[str, ...]
    mind_controlled: bool
    # Damage or healing each round from traits, things and skills, with the name of each.
    recurring: tuple[tuple[str, Harm | Heal], ...]
    attacks_per_round: int
    turn_order: Sum
    powers: HeldPowers
    tags: frozenset[str]
    immunities: frozenset[str]  # the tags of effects that do not take
    bans: Mapping[Ban, str]  # each with the name of what bans it
    must_attack: Key

    def score(self, stat: Stat) -> int:
        return self.scores[stat].total

    def modifier(self, stat: Stat) -> int:
        return modifier(self.scores[stat].total)

    def lasting_modifier(self, stat: Stat) -> int:
        return modifier(max(LOWEST_SCORE, self.lasting_scores[stat]))

    def ban_on(self, ban: Ban) -> str | None:
        """Returns the name of whatever forbids this, or all action."""
        return self.bans.get(ban, None if ban is Ban.BE_HEALED else self.bans.get(Ban.ACT))

    def attack(self, key: Key, *, for_damage: bool = False) -> Armed:
        for armed in self.attacks:
            if armed.key == key:
                return (for_damage and armed.for_damage) or armed
        raise Refusal(gettext_noop("That weapon is not in hand. Take it up first."))


def derive(sheet: SheetValue, rules: HouseRules) -> Derived:
    # Read in one step, since threads that serve other campaigns may share this build.
    derived: Derived
    derived_under, derived = sheet.build.memo
    if derived_under is not rules:
        derived = _derive(sheet.build, rules)
        sheet.build.memo[:] = rules, derived
    return derived


def _derive(build: Build, rules: HouseRules) -> Derived:
    sources = sources_of(build)
    skills = skills_in_force(build, sources, rules)
    if perks := open_perks(skills):
        # Perks may change skills, but cannot open further perks.
        sources += perks
        skills = skills_in_force(build, sources, rules)
    held = [(source, mechanic) for source in sources for mechanic in source.mechanics]
    mechanics = [mechanic for _, mechanic in held]
    scores, lasting = _scores(build, held)
    numbers = _numbers(build, held)
    defences = [name for name, skill in skills.items() if skill.kind is SkillKind.DEFENCE]
    defence = max(defences, key=lambda name: skills[name].value.total, default="")

    form = form_of(build)

    def bonus(stat: Stat) -> int:
        """Returns the stat's modifier, less what a creature's listed numbers already include."""
        if form:
            return 0
        now = modifier(scores[stat].total)
        if not build.listing:
            return now
        natural = (m for m in build.listing.mechanics if isinstance(m, ChangeStat))
        usual = build.listing.stats[stat] + sum(m.by for m in natural if m.stat is stat)
        return now - modifier(max(LOWEST_SCORE, usual))

    ac = [*_armour(build, rules), *numbers[Number.AC], Term(bonus(Stat.DEX), Cause.STAT, Stat.DEX)]
    if defence and not form:
        ac.append(Term(skills[defence].bonus, Cause.SKILL, skills[defence].spec.name))
    to_hit, damage = add_up(numbers[Number.TO_HIT]), add_up(numbers[Number.DAMAGE])
    mix_ups = [m.chance for m in mechanics if isinstance(m, MixUp)]
    abilities = sorted(
        (m for m in mechanics if isinstance(m, Ability)), key=lambda ability: ability.chance.odds
    )
    return Derived(
        scores=scores,
        lasting_scores=lasting,
        ac=add_up(ac),
        max_hp=add_up([Term(build.base_hp, Cause.BASE), *numbers[Number.MAX_HP]]).at_least(1),
        max_mana=add_up([Term(build.base_mana, Cause.BASE), *numbers[Number.MAX_MANA]]).at_least(0),
        to_hit=to_hit,
        attacks=arm(
            build,
            rules,
            to_hit=to_hit,
            damage=damage,
            strength=bonus(Stat.STR),
            skills=skills,
            granted=[
                m for m in (form.mechanics if form else mechanics) if isinstance(m, NaturalAttack)
            ],
        ),
        extra_attacks=sum(m.count for m in mechanics if isinstance(m, ExtraAttacks)),
        skills=skills,
        defence=defence,
        resistances=_resistances(mechanics),
        abilities=tuple({fold(ability.name): ability for ability in abilities}.values()),
        mix_up=max(mix_ups, key=lambda chance: chance.odds, default=None),
        emotions=tuple(m.emotion for m in mechanics if isinstance(m, Emotion)),
        mind_controlled=any(isinstance(m, MindControl | Turned) for m in mechanics),
        recurring=tuple(
            (source.name, m)
            for source, m in held
            if isinstance(m, Harm | Heal) and m.each_round and source.hold is not Hold.EFFECT
        ),
        attacks_per_round=body.attacks_per_round if (body := form or build.listing) else 1,
        turn_order=add_up(numbers[Number.TURN_ORDER]),
        powers=powers_of(build, [*sources, *carried(build)]),
        tags=with_living(
            m.tag for source, m in held if isinstance(m, Tag) and source.hold is not Hold.WIELDED
        ),
        immunities=tag_keys(m.tag for m in mechanics if isinstance(m, ImmuneTo)),
        bans={m.ban: source.name for source, m in held if isinstance(m, Cannot)},
        must_attack=next(
            (s.source.key for s, m in reversed(held) if isinstance(m, Taunted) and s.source), ""
        ),
    )


def _scores(
    build: Build, held: Sequence[tuple[MechanicSource, Mechanic]]
) -> tuple[dict[Stat, Sum], dict[Stat, int]]:
    lasting = {stat: build.stats[stat] for stat in Stat}
    terms = {stat: [Term(score, Cause.BASE)] for stat, score in lasting.items()}
    for source, mechanic in held:
        if isinstance(mechanic, ChangeStat):
            cause = Cause.NAMED if source.name else Cause.LISTED
            terms[mechanic.stat].append(Term(mechanic.by, cause, source.name))
            if source.hold is Hold.LASTING:
                lasting[mechanic.stat] += mechanic.by
    return {stat: add_up(own).at_least(LOWEST_SCORE) for stat, own in terms.items()}, lasting


def _numbers(
    build: Build, held: Sequence[tuple[MechanicSource, Mechanic]]
) -> dict[Number, list[Term]]:
    terms: dict[Number, list[Term]] = defaultdict(list)
    for source, mechanic in held:
        if not isinstance(mechanic, ChangeNumber):
            continue
        final = build.listing and source.hold is Hold.LASTING and mechanic.number in LISTED_NUMBERS
        own = source.hold is Hold.WIELDED and mechanic.number in (Number.TO_HIT, Number.DAMAGE)
        if not final and not own and (by := mechanic.at_level(build.rank)) is not None:
            terms[mechanic.number].append(Term(by, Cause.NAMED, source.name))
    return terms


def _armour(build: Build, rules: HouseRules) -> list[Term]:
    if form := form_of(build):
        return [Term(form.ac, Cause.NAMED, form.name)]
    body = Term(build.listing.ac, Cause.LISTED) if build.listing else None
    others = []
    for thing in in_use(build):
        term = Term(thing.spec.ac, Cause.NAMED, thing.spec.name)
        if thing.spec.kind is ThingKind.ARMOUR:
            body = term
        elif thing.spec.kind is ThingKind.SHIELD:
            others.append(term)
    return [body or Term(rules.bare_ac, Cause.BARE), *others]


def _resistances(mechanics: Sequence[Mechanic]) -> dict[DamageType, Degree]:
    degrees: dict[DamageType, set[Degree]] = defaultdict(set)
    for mechanic in mechanics:
        if isinstance(mechanic, Resistance):
            degrees[mechanic.damage_type].add(mechanic.degree)
    return {kind: degree for kind, found in degrees.items() if (degree := combined(found))}


def combined(degrees: Set[Degree]) -> Degree | None:
    """Combines resistances. Immunity wins, and a resistance cancels a vulnerability."""
    if Degree.IMMUNE in degrees:
        return Degree.IMMUNE
    return next(iter(degrees)) if len(degrees) == 1 else None


def trimmed(sheet: SheetValue, rules: HouseRules) -> SheetValue:
    """Returns the sheet with HP and mana cut down to their maxima, after a change of build."""
    derived = derive(sheet, rules)
    if sheet.hp <= derived.max_hp.total and sheet.mana <= derived.max_mana.total:
        return sheet
    return sheet.but(
        hp=min(sheet.hp, derived.max_hp.total), mana=min(sheet.mana, derived.max_mana.total)
    )
