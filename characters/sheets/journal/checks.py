"""What the journal says of checks, abilities and skills."""

from django.utils.translation import gettext as _

from campaigns.journal.lines import Line, Topic, wording
from campaigns.rules.reader import Reader
from characters.rules.checks import AbilityTried, Checked
from characters.rules.skills import SkillJoined, SkillSet, UseStruck
from characters.sheets.text.mechanics import chance_text
from characters.sheets.text.numbers import plain, stat_name, terms_text


def _result(passed: bool) -> str:
    return _("a success") if passed else _("a failure")


@wording(Checked, Topic.ROLL, veils=True)
def _checked(fact: Checked, reader: Reader) -> Line:
    rules = reader.house_rules
    stat = stat_name(fact.stat, rules) if fact.stat else ""
    details = {
        "name": fact.who.name,
        "what": f"{fact.skill} ({stat})" if fact.skill and stat else fact.skill or stat,
        "roll": fact.roll.total,
        "target": plain(fact.target.total),
        "result": _result(fact.passed),
    }
    if not reader.sees_numbers_of(fact.who):
        return Line(_("%(name)s, %(what)s: %(result)s.") % details)
    text = _("%(name)s, %(what)s: %(roll)s against %(target)s, %(result)s.") % details
    many = len(fact.target.terms) > 1
    terms = f"{details['target']} = {terms_text(fact.target, rules)}" if many else ""
    return Line(text, (fact.roll,), terms, "good" if fact.passed else "bad")


@wording(AbilityTried, Topic.ROLL, veils=True)
def _ability_tried(fact: AbilityTried, reader: Reader) -> Line:
    details = {"name": fact.who.name, "what": fact.ability, "result": _result(fact.passed)}
    sentence = _("%(name)s, %(what)s: %(result)s.")
    if not reader.sees_numbers_of(fact.who):
        return Line(sentence % details)
    details["what"] = f"{fact.ability} ({chance_text(fact.chance)})"
    return Line(sentence % details, (fact.roll,), tone="good" if fact.passed else "bad")


@wording(SkillJoined, Topic.SHEET)
def _skill_joined(fact: SkillJoined, reader: Reader) -> Line:
    details = {"name": fact.who.name, "skill": fact.skill, "value": fact.value}
    return Line(_("%(name)s gains the skill “%(skill)s” at %(value)s.") % details, tone="quiet")


@wording(SkillSet, Topic.SHEET)
def _skill_set(fact: SkillSet, reader: Reader) -> str:
    return f"{fact.who.name}: {fact.skill} {fact.before} → {fact.after}."


@wording(UseStruck, Topic.SHEET)
def _use_struck(fact: UseStruck, reader: Reader) -> str:
    details = {"name": fact.who.name, "skill": fact.skill}
    return _("%(name)s: one use of “%(skill)s” does not count.") % details
