"""The base values under a paper sheet's final numbers, and what in those is out of the ordinary."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

from django.utils.translation import gettext as _

from campaigns.rules.dice import Dice
from campaigns.rules.house_rules import HouseRules
from campaigns.rules.names import fold
from characters.rules.creation import LEAST, MOST
from characters.rules.derive import derive, trimmed
from characters.rules.levels import first_points, first_scores, level_for
from characters.rules.mechanics import MAX_SKILL
from characters.rules.sheet import SheetValue, Skill
from characters.rules.stats import HIGHEST_SCORE, LOWEST_SCORE, Stat, Stats
from characters.rules.sums import Cause, Sum
from characters.sheets.text.numbers import stat_name
from exchange.paper.sheet import Paper


def fitted(
    sheet: SheetValue, paper: Paper, skills: Mapping[str, int], rules: HouseRules
) -> SheetValue:
    """Takes every bonus and price out of the typed numbers, so that the rules put it back once.

    `skills` holds the typed values by folded name. Skills go first, since their perks are bonuses.
    """

    def learnt(skill: Skill) -> Skill:
        name = fold(skill.spec.name)
        if name not in skills:
            return skill
        value = skills[name] - _bonus(derive(sheet, rules).skills[name].value)
        return replace(skill, value=min(MAX_SKILL, max(0, value)))

    sheet = sheet.rebuilt(skills=tuple(map(learnt, sheet.build.skills)))
    derived = derive(sheet, rules)
    scores = (paper.stats[stat] - _bonus(derived.scores[stat]) for stat in Stat)
    sheet = sheet.rebuilt(
        stats=Stats(*(min(HIGHEST_SCORE, max(LOWEST_SCORE, score)) for score in scores)),
        base_hp=max(1, paper.max_hp - _bonus(derived.max_hp)),
        base_mana=max(0, paper.max_mana - _bonus(derived.max_mana)),
    )
    return trimmed(sheet, rules)


def misfits(
    sheet: SheetValue, paper: Paper, skills: Mapping[str, int], rules: HouseRules
) -> Iterator[str]:
    """Names each number that the rules cannot show as typed, such as a skill below its floor."""
    derived = derive(sheet, rules)
    numbers = [
        *((stat_name(stat, rules), paper.stats[stat], derived.score(stat)) for stat in Stat),
        (_("HP"), paper.max_hp, derived.max_hp.total),
        (_("Mana"), paper.max_mana, derived.max_mana.total),
        *(
            (derived.skills[name].spec.name, typed, derived.skills[name].value.total)
            for name, typed in skills.items()
        ),
    ]
    sentence = _("%(what)s will be %(shown)s, not %(typed)s, by the profession, traits and things.")
    for what, typed, shown in numbers:
        if typed != shown:
            yield sentence % {"what": what, "typed": typed, "shown": shown}


def oddities(sheet: SheetValue, rules: HouseRules) -> Iterator[str]:
    """Names what this table's rules would not give a character of this level."""
    build, derived = sheet.build, derive(sheet, rules)
    if (earned := level_for(sheet.xp, rules)) != build.level:
        sentence = _("%(xp)s XP is level %(earned)s here, not %(level)s.")
        yield sentence % {"xp": sheet.xp, "earned": earned, "level": build.level}
    for stat in Stat:
        if not LEAST <= build.stats[stat] <= MOST:
            sentence = _("%(what)s is %(base)s before race, traits and things. Dice give 3 to 18.")
            yield sentence % {"what": stat_name(stat, rules), "base": build.stats[stat]}

    def span(first: int, dice: Dice, stat: Stat) -> tuple[int, int]:
        gains = (max(1, each + derived.lasting_modifier(stat)) for each in (dice.min, dice.max))
        least, most = (first + build.level * gain for gain in gains)
        return least, most

    hp, mana = first_points(first_scores(sheet, rules), rules)
    for what, base, total, (least, most) in (
        (_("HP"), build.base_hp, derived.max_hp, span(hp, rules.hp_per_level, Stat.CON)),
        (_("Mana"), build.base_mana, derived.max_mana, span(mana, rules.mana_per_level, Stat.INT)),
    ):
        if not least <= base <= most:
            more = total.total - base
            yield _outside(what, total.total, least + more, most + more)
    untrained = tuple(replace(skill, value=rules.new_skill) for skill in build.skills)
    start = derive(sheet.rebuilt(skills=untrained), rules).skills
    for name, skill in derived.skills.items():
        least = start[name].value.total if name in start else skill.value.total
        most = least + build.level * (2 if name == fold(build.specialty) else 1)
        if (has := skill.value.total) > most:
            yield _outside(skill.spec.name, has, least, most)


def _outside(what: str, has: int, least: int, most: int) -> str:
    sentence = _("%(what)s %(has)s: at this level the rules give %(least)s to %(most)s.")
    if least == most:
        sentence = _("%(what)s %(has)s: at this level the rules give %(least)s.")
    return sentence % {"what": what, "has": has, "least": least, "most": most}


def _bonus(number: Sum) -> int:
    """Returns all that is added to the base, which is the first term."""
    return sum(term.amount for term in number.terms[1:] if term.cause is not Cause.LEAST)
