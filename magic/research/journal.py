"""What the journal says of research."""

from dataclasses import dataclass

from django.utils.translation import gettext as _

from campaigns.journal.lines import Line, Topic, wording
from campaigns.rules.facts import Fact, Who
from campaigns.rules.reader import Reader
from magic.research.text import source_text
from magic.rules.research import Attempt, Help, ResearchOutcome


@dataclass(frozen=True, slots=True)
class TopicOpened(Fact):
    who: Who
    topic: str
    points: int
    again: bool = False


@wording(TopicOpened, Topic.MAGIC)
def _opened(fact: TopicOpened, reader: Reader) -> str:
    if fact.again:
        sentence = _("%(name)s goes on with “%(topic)s”, from %(points)s RP.")
    else:
        sentence = _("%(name)s takes up a topic of research, “%(topic)s”, at %(points)s RP.")
    return sentence % {"name": fact.who.name, "topic": fact.topic, "points": fact.points}


@dataclass(frozen=True, slots=True)
class TopicShelved(Fact):
    who: Who
    topic: str


@wording(TopicShelved, Topic.MAGIC)
def _shelved(fact: TopicShelved, reader: Reader) -> str:
    return _("%(name)s sets “%(topic)s” aside.") % {"name": fact.who.name, "topic": fact.topic}


@dataclass(frozen=True, slots=True)
class StudyStopped(Fact):
    who: Who
    spell: str


@wording(StudyStopped, Topic.MAGIC)
def _study_stopped(fact: StudyStopped, reader: Reader) -> str:
    sentence = _("%(name)s no longer has “%(spell)s” in a book, so its study stops. The RP stay.")
    return sentence % {"name": fact.who.name, "spell": fact.spell}


@dataclass(frozen=True, slots=True)
class Researched(Fact):
    who: Who
    topic: str
    attempt: Attempt
    from_book: bool = False


@wording(Researched, Topic.MAGIC)
def _researched(fact: Researched, reader: Reader) -> Line:
    tried = fact.attempt
    if not tried.succeeded:
        result = _("Not yet; it now has %(points)s RP.") % {"points": tried.points_after}
    elif fact.from_book:
        result = _("A success! The spell is learnt.")
    else:
        result = _("A success! The GM will declare the result.")
    text = _("%(name)s researches “%(topic)s”: %(roll)s against %(points)s RP.") % {
        "name": fact.who.name,
        "topic": fact.topic,
        "roll": tried.roll.total,
        "points": tried.points,
    }
    return Line(f"{text} {result}", (tried.roll,), tone="good" if tried.succeeded else "")


@dataclass(frozen=True, slots=True)
class ResearchHelped(Fact):
    who: Who
    topic: str
    given: Help
    points: int


@wording(ResearchHelped, Topic.MAGIC)
def _helped(fact: ResearchHelped, reader: Reader) -> Line:
    gained = fact.given.points > 0
    if gained:
        sentence = _("%(name)s gains %(gain)s RP on “%(topic)s”, and has %(points)s. %(source)s.")
    else:
        sentence = _("%(name)s loses %(gain)s RP on “%(topic)s”, and has %(points)s. %(source)s.")
    text = sentence % {
        "name": fact.who.name,
        "gain": abs(fact.given.points),
        "topic": fact.topic,
        "points": fact.points,
        "source": source_text(fact.given).rstrip("."),
    }
    return Line(text, tone="good" if gained else "")


@dataclass(frozen=True, slots=True)
class SpellInvented(Fact):
    who: Who
    spell: str
    outcome: ResearchOutcome
    note: str = ""


@wording(SpellInvented, Topic.MAGIC)
def _invented(fact: SpellInvented, reader: Reader) -> Line:
    match fact.outcome:
        case ResearchOutcome.WISHED:
            sentence = _("%(name)s invents “%(spell)s”, just as wished.")
        case ResearchOutcome.RESTRICTED:
            sentence = _("%(name)s invents “%(spell)s”, with a restriction.")
        case ResearchOutcome.OTHER:
            sentence = _("%(name)s invents “%(spell)s”, which is not quite what was wished.")
    text = sentence % {"name": fact.who.name, "spell": fact.spell}
    return Line(f"{text} {fact.note}".rstrip(), tone="good")
