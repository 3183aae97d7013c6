"""What the journal says of changes made by hand."""

from dataclasses import dataclass

from django.utils.translation import gettext as _

from campaigns.journal.lines import Topic, wording
from campaigns.rules.facts import Fact, Who
from campaigns.rules.reader import Reader
from characters.rules.corrections import SkillRemoved, SkillRenamed, SpecialtyChanged
from characters.rules.edits import FigureSet
from characters.sheets.text.edits import figure_name, figure_text


@wording(FigureSet, Topic.SHEET)
def _figure_set(fact: FigureSet, reader: Reader) -> str:
    rules = reader.house_rules
    before, after = (figure_text(fact.figure, n, rules) for n in (fact.before, fact.after))
    return f"{fact.who.name}: {figure_name(fact.figure, rules)} {before} → {after}."


@dataclass(frozen=True, slots=True)
class SheetRenamed(Fact):
    who: Who
    before: str


@wording(SheetRenamed, Topic.SHEET)
def _renamed(fact: SheetRenamed, reader: Reader) -> str:
    return _("A new name: %(before)s → %(name)s.") % {"before": fact.before, "name": fact.who.name}


@dataclass(frozen=True, slots=True)
class RevisionAnswered(Fact):
    who: Who
    entry: str
    accepted: bool


@wording(RevisionAnswered, Topic.SHEET)
def _revision_answered(fact: RevisionAnswered, reader: Reader) -> str:
    if fact.accepted:
        sentence = _("%(name)s takes the new version of “%(entry)s”.")
    else:
        sentence = _("%(name)s keeps the old version of “%(entry)s”.")
    return sentence % {"name": fact.who.name, "entry": fact.entry}


@wording(SkillRemoved, Topic.SHEET)
def _skill_removed(fact: SkillRemoved, reader: Reader) -> str | None:
    if not reader.sees_numbers_of(fact.who):
        return None
    details = {"name": fact.who.name, "skill": fact.skill}
    return _("%(name)s: the skill “%(skill)s” is removed.") % details


@wording(SkillRenamed, Topic.SHEET)
def _skill_renamed(fact: SkillRenamed, reader: Reader) -> str | None:
    if not reader.sees_numbers_of(fact.who):
        return None
    details = {"name": fact.who.name, "before": fact.before, "after": fact.after}
    return _("%(name)s: the skill “%(before)s” is now “%(after)s”.") % details


@wording(SpecialtyChanged, Topic.SHEET)
def _specialty_changed(fact: SpecialtyChanged, reader: Reader) -> str:
    details = {"name": fact.who.name, "skill": fact.skill}
    return _("%(name)s: the specialty is now “%(skill)s”.") % details
