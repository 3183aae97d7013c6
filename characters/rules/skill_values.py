"""The value of a skill in force: what was learnt, raised to any floor, plus bonuses."""

from collections.abc import Sequence
from dataclasses import dataclass

from campaigns.rules.house_rules import HouseRules
from campaigns.rules.names import fold
from characters.rules.mechanics import ChangeSkill, GrantSkill
from characters.rules.sheet import Build
from characters.rules.sources import Hold, MechanicSource
from characters.rules.specs import SkillKind, SkillSpec
from characters.rules.sums import Cause, Sum, Term, add_up


@dataclass(frozen=True, slots=True)
class SkillInForce:
    spec: SkillSpec
    kind: SkillKind
    value: Sum
    # What it grows from: without things and passing effects.
    lasting: int

    @property
    def bonus(self) -> int:
        return self.value.total // 3


def skills_in_force(
    build: Build, sources: Sequence[MechanicSource], rules: HouseRules
) -> dict[str, SkillInForce]:
    """Returns by folded name the learnt skills, and those that a mechanic or a weapon names."""
    learnt = {fold(skill.spec.name): skill for skill in build.skills}
    weapons = {fold(t.spec.skill): t.spec.skill for t in build.things if t.spec.skill}
    changes: dict[str, list[tuple[MechanicSource, GrantSkill | ChangeSkill]]] = {}
    for source in sources:
        for mechanic in source.mechanics:
            if isinstance(mechanic, GrantSkill | ChangeSkill):
                changes.setdefault(fold(mechanic.skill), []).append((source, mechanic))

    result = {}
    for name in dict.fromkeys([*learnt, *changes, *weapons]):
        skill, own = learnt.get(name), changes.get(name, [])
        spec = skill.spec if skill else SkillSpec(weapons.get(name) or own[0][1].skill)
        kind = SkillKind.WEAPON if name in weapons and spec.kind is SkillKind.GENERAL else spec.kind
        base = Term(skill.value if skill else rules.new_skill, Cause.BASE)
        if kind is SkillKind.WEAPON and build.profession:
            profession = build.profession.spec
            if profession.all_weapons > base.amount:
                base = Term(profession.all_weapons, Cause.NAMED, profession.name)
        lasting, bonuses = base.amount, []
        for source, change in own:
            if isinstance(change, ChangeSkill):
                bonuses.append(Term(change.by, Cause.NAMED, source.name))
                continue
            if change.value > base.amount:
                base = Term(change.value, Cause.NAMED, source.name)
            if source.hold is Hold.LASTING:
                lasting = max(lasting, change.value)
        result[name] = SkillInForce(spec, kind, add_up([base, *bonuses]).at_least(0), lasting)
    return result


def open_perks(skills: dict[str, SkillInForce]) -> list[MechanicSource]:
    return [
        MechanicSource(skill.spec.name, Hold.PERK, perk.mechanics)
        for skill in skills.values()
        for perk in skill.spec.perks
        if skill.value.total >= perk.from_value
    ]
