"""What a caster does with a topic of research, and the points that the GM adds to it."""

from django.utils.translation import gettext_noop, pgettext_lazy

from campaigns.core.act import Act
from campaigns.core.action import action
from campaigns.core.models import Phase
from campaigns.core.written import has_altered
from campaigns.library.models import LibraryEntry
from campaigns.rules.arguments import Amount
from campaigns.rules.house_rules import TopicsPerPause
from campaigns.rules.names import Key, Name, OptionalName, Text, fold
from campaigns.rules.refusals import Refusal, Stale
from characters.pauses.actions.pauses import spend_pause
from characters.pauses.activities import PauseActivity, register
from characters.rules.checks import require_standing
from characters.sheets.actions.control import require_control
from characters.sheets.models import Sheet
from magic.casting.actions import take_spell
from magic.research.journal import (
    Researched,
    ResearchHelped,
    StudyStopped,
    TopicOpened,
    TopicShelved,
)
from magic.research.models import Research, Stage
from magic.research.queries.topics import ONE_A_PAUSE, TRIED, research_link
from magic.rules import research as rules
from magic.rules.access import Bar, Grasp, require_caster
from magic.spells.actions import hold_spell
from magic.spells.models import Holding
from magic.spells.queries.spellbooks import shelves, spellbook, spellbook_from

MAX_TOPICS = 20
NOT_OPEN = gettext_noop("“%(topic)s” is not open for research now.")

RESEARCH = register(
    PauseActivity(
        "research",
        pgettext_lazy("pastime", "Research"),
        "flask",
        regains_hp=lambda house_rules: house_rules.research_heals,
        regains_mana=False,
        link=research_link,
    )
)


@action("magic.declare_topic")
def declare_topic(act: Act, sheet: Key, name: Name, wish: Text) -> Key:
    row = _researcher(act, act.get(Sheet, sheet))
    _require_room(act, row)
    if any(fold(topic.name) == fold(name) for topic in act.rows(Research, sheet=row)):
        raise Refusal(
            gettext_noop("There is already a topic “%(topic)s”. Choose another name."),
            field="name",
            topic=name,
        )
    topic = act.create(Research, sheet=row, name=name, wish=wish)
    act.journal(TopicOpened(row.who, name, topic.points))
    return topic.key


@action("magic.study_spell")
def study_spell(act: Act, sheet: Key, spell: Key) -> Key:
    """Opens a topic whose success teaches a spell of a book as written."""
    row = _researcher(act, act.get(Sheet, sheet))
    library = shelves(act.viewer)
    known = take_spell(spellbook_from(library, act.viewer, row.value), spell, row.name)
    if known.barred is None:
        raise Refusal(gettext_noop("“%(spell)s” needs no research."), spell=known.spec.name)
    if known.barred.bar is not Bar.UNSTUDIED:
        raise known.barred.refusal()
    entry = library.spells[spell].row
    for earlier in act.rows(Research, sheet=row, book_spell=entry):
        go_on.within(act, earlier.key)
        return earlier.key
    _require_room(act, row)
    points = act.house_rules.book_rp
    topic = act.create(Research, sheet=row, name=entry.name, book_spell=entry, points=points)
    act.journal(TopicOpened(row.who, topic.name, points))
    return topic.key


@action("magic.research")
def research(act: Act, key: Key) -> None:
    topic, row = take_topic(act, key)
    _researcher(act, row)
    if act.campaign.phase == Phase.FIGHT:
        raise Refusal(gettext_noop("Nobody can research in a fight. It waits for a pause."))
    spent = spend_pause(act, row, RESEARCH)
    if topic.tried_in == spent.pause:
        raise Refusal(TRIED)
    if spent.again and act.house_rules.topics_per_pause is TopicsPerPause.ONE:
        raise Refusal(ONE_A_PAUSE)
    if topic.stage != Stage.OPEN:
        raise Stale(NOT_OPEN, topic=topic.name)
    _require_book(act, topic, row)
    tried = rules.attempt(topic.points, act.house_rules.research_die, act.dice, row.who)
    act.change(topic, points=tried.points_after, story=(*topic.story, tried), tried_in=spent.pause)
    from_book = topic.book_spell_id is not None
    if tried.succeeded:
        act.change(topic, stage=Stage.FULFILLED if from_book else Stage.SUCCEEDED)
    if tried.succeeded and topic.book_spell:
        hold_spell(act, row, topic.book_spell, Grasp.STUDIED)
    act.journal(Researched(row.who, topic.name, tried, from_book))


@action("magic.add_points")
def add_points(
    act: Act, key: Key, points: Amount, source: rules.PointSource, reason: OptionalName = ""
) -> None:
    act.require_gm()
    topic, row = take_topic(act, key)
    if topic.stage != Stage.OPEN:
        raise Stale(NOT_OPEN, topic=topic.name)
    if not points:
        raise Refusal(gettext_noop("Give a number other than 0."), field="points")
    if not rules.FIRST_POINTS <= topic.points + points <= rules.MAX_POINTS:
        raise Refusal(
            gettext_noop("A topic holds from 1 to %(most)s RP."),
            field="points",
            most=rules.MAX_POINTS,
        )
    given = rules.Help(points, source, reason)
    act.change(topic, points=topic.points + points, story=(*topic.story, given))
    act.journal(ResearchHelped(row.who, topic.name, given, topic.points))


@action("magic.go_on")
def go_on(act: Act, key: Key) -> None:
    """Reopens a topic. After a result it starts from 1 RP; one set aside keeps its points."""
    topic, row = take_topic(act, key)
    _researcher(act, row)
    if topic.stage == Stage.FULFILLED:
        raise Refusal(gettext_noop("The wish has been granted. Declare a new topic."))
    if topic.stage not in (Stage.ANSWERED, Stage.SHELVED):
        raise Stale(gettext_noop("“%(topic)s” is already being researched."), topic=topic.name)
    _require_book(act, topic, row)
    _require_room(act, row)
    if topic.story and isinstance(topic.story[-1], rules.Verdict):
        act.change(topic, points=rules.FIRST_POINTS, story=(*topic.story, rules.WentOn()))
    act.change(topic, stage=Stage.OPEN)
    act.journal(TopicOpened(row.who, topic.name, topic.points, again=True))


@action("magic.shelve_topic")
def shelve_topic(act: Act, key: Key) -> None:
    topic, row = take_topic(act, key)
    require_control(act, row)
    if topic.stage not in (Stage.OPEN, Stage.ANSWERED):
        raise Stale(NOT_OPEN, topic=topic.name)
    act.change(topic, stage=Stage.SHELVED)
    act.journal(TopicShelved(row.who, topic.name))


def stop_studies(act: Act) -> None:
    """Sets a study aside, with its points, once none of the caster's books has the spell.

    The study of a spell that the GM has taught is over.
    """
    held = any(change["model"] == Holding._meta.label_lower for change in act.changes)
    if held or has_altered(act, LibraryEntry, "hidden", "archived", "stored"):
        begun = (Stage.OPEN, Stage.SHELVED)
        for topic in act.rows(Research, stage__in=begun, book_spell__isnull=False):
            (row,) = act.rows(Sheet, pk=topic.sheet_id)
            if topic.stage == Stage.OPEN and _lacks_book(act, topic, row):
                act.change(topic, stage=Stage.SHELVED)
                act.journal(StudyStopped(row.who, topic.name))
            elif act.rows(Holding, sheet=row, entry=topic.book_spell, grasp=Grasp.OWN.value):
                act.change(topic, stage=Stage.FULFILLED)


def take_topic(act: Act, key: Key) -> tuple[Research, Sheet]:
    topic = act.get(Research, key)
    return topic, act.rows(Sheet, pk=topic.sheet_id)[0]


def _researcher(act: Act, row: Sheet) -> Sheet:
    require_control(act, row)
    value = row.value
    require_caster(value)
    require_standing(value)
    return row


def _lacks_book(act: Act, topic: Research, row: Sheet) -> bool:
    if topic.book_spell is None:
        return False
    return all(known.key != topic.book_spell.key for known in spellbook(act.viewer, row.value))


def _require_book(act: Act, topic: Research, row: Sheet) -> None:
    if _lacks_book(act, topic, row):
        raise Refusal(
            gettext_noop("Studying “%(spell)s” takes a book that has it. Find one first."),
            spell=topic.name,
        )


def _require_room(act: Act, row: Sheet) -> None:
    if len(act.rows(Research, sheet=row, stage=Stage.OPEN)) >= MAX_TOPICS:
        raise Refusal(
            gettext_noop("A caster keeps at most %(most)s topics open. Set one aside first."),
            most=MAX_TOPICS,
        )
