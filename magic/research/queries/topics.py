"""A caster's topics: their odds, their stories, and what waits for whom."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any

from django.db.models import Q
from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from campaigns.core.frame import Waiting
from campaigns.core.models import Campaign
from campaigns.core.viewer import EVERYTHING, Viewer, visibility
from campaigns.journal.text import dice_text
from campaigns.live.cache import usually_empty
from campaigns.live.regions import Audience, region
from campaigns.rules.dice import Dice, Roll
from campaigns.rules.facts import Secrecy
from campaigns.rules.house_rules import TopicsPerPause
from campaigns.rules.names import Key
from characters.pauses.models import Pause
from characters.pauses.queries.pauses import current_pause
from characters.sheets.queries.sheets import InPlay, control_of, open_sheet, party, played_by
from characters.sheets.text.numbers import percent
from magic.research.models import Research, Stage
from magic.research.text import step_text
from magic.rules.access import is_caster
from magic.rules.research import Attempt, Step, Verdict, chance_within, most_tries
from magic.spells.text import effect_text

TRIED = gettext_noop("This topic has had its roll in this pause. The next waits for another.")
ONE_A_PAUSE = gettext_noop("A pause is enough for one roll of research. Wait for the next one.")
CHARTED_TRIES = 8
FEW_TRIES = 5
BAR_STEP, BAR_HEIGHT, CHART_TOP = 40, 64, 16


@dataclass(frozen=True, slots=True)
class ProgressBar:
    """The chance of a success within so many tries, and where it is drawn."""

    tries: int
    odds: str
    x: int
    y: int
    height: int


@dataclass(frozen=True, slots=True)
class StoryLine:
    text: str
    roll: Roll | None = None
    spell: Key = ""
    details: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class ShownTopic:
    row: Research
    die: Dice

    @property
    def is_open(self) -> bool:
        return self.row.stage == Stage.OPEN

    @property
    def odds(self) -> str:
        return percent(chance_within(self.row.points, self.die))

    @property
    def odds_within_few(self) -> str:
        return percent(chance_within(self.row.points, self.die, FEW_TRIES))

    @property
    def bars(self) -> list[ProgressBar]:
        bars = []
        for tries in range(1, min(CHARTED_TRIES, most_tries(self.row.points, self.die)) + 1):
            chance = chance_within(self.row.points, self.die, tries)
            height = max(1, round(chance * BAR_HEIGHT))
            middle, top = tries * BAR_STEP - BAR_STEP // 2, CHART_TOP + BAR_HEIGHT - height
            bars.append(ProgressBar(tries, percent(chance), middle, top, height))
        return bars


@visibility(Research)
def _visible_topics(viewer: Viewer) -> Q:
    return EVERYTHING if viewer.is_gm else Q(sheet__secrecy=Secrecy.OPEN)


def topics_of(viewer: Viewer, sheet: InPlay) -> list[ShownTopic]:
    """Returns the topics, oldest first. The caller checks that the viewer may read the sheet."""
    die = viewer.house_rules.research_die
    return [ShownTopic(row, die) for row in viewer.once(_topics) if row.sheet_id == sheet.row.pk]


def casters(viewer: Viewer) -> list[InPlay]:
    return [one for one in party(viewer) if is_caster(one.value)]


def may_act(viewer: Viewer, sheet: InPlay) -> bool:
    return sheet.row.in_play and bool(control_of(viewer.member, sheet.row, sheet.derived))


def research_link(viewer: Viewer, sheet: InPlay) -> str:
    return viewer.url("research", sheet.row.key) if is_caster(sheet.value) else ""


def story_of(viewer: Viewer, topic: Research) -> list[StoryLine]:
    return [_told(viewer, step) for step in topic.story]


def awaiting_verdict(viewer: Viewer) -> list[tuple[InPlay, Research]]:
    return _at_stage(viewer, party, Stage.SUCCEEDED) if viewer.is_gm else []


def research_waiting(viewer: Viewer) -> Iterator[Waiting]:
    for one, topic in _at_stage(viewer, played_by, Stage.ANSWERED):
        text = _("“%(topic)s” has a result: be content, or go on") % {"topic": topic.name}
        yield Waiting(text, viewer.url("research", one.row.key), "flask")


def research_in_pause(viewer: Viewer, sheet: InPlay) -> tuple[list[ShownTopic], list[str]]:
    """Returns the topics that may have their roll now, and what giving up the rest would cost."""
    if not (pause := _pause_for(viewer, sheet)):
        return [], []
    topics = topics_of(viewer, sheet)
    untried = [topic for topic in topics if topic.row.tried_in != pause.key]
    spent = untried != topics and viewer.house_rules.topics_per_pause is TopicsPerPause.ONE
    return [t for t in untried if t.is_open and not spent], list(_price(viewer, sheet, pause))


def _pause_for(viewer: Viewer, sheet: InPlay) -> Pause | None:
    pause = current_pause(viewer)
    return pause if pause and pause.counts(viewer.house_rules) and sheet.value.standing else None


@region("research", "magic/research/research.html#topics", Audience.PERSONAL)
def _research(viewer: Viewer, key: Key) -> dict[str, Any]:
    sheet = open_sheet(viewer, key)
    topics = topics_of(viewer, sheet)
    pause = _pause_for(viewer, sheet)
    to_roll, price = research_in_pause(viewer, sheet)
    shown = [
        {
            "topic": topic,
            "story": story_of(viewer, topic.row),
            "may_roll": topic in to_roll,
        }
        for topic in topics
    ]
    is_over = [topic.row.stage in (Stage.FULFILLED, Stage.SHELVED) for topic in topics]
    return {
        "sheet": sheet,
        "may_act": may_act(viewer, sheet),
        "current": [each for each, over in zip(shown, is_over, strict=True) if not over],
        "past": [each for each, over in zip(shown, is_over, strict=True) if over],
        "pause": pause,
        "has_rolled": any(pause and topic.row.tried_in == pause.key for topic in topics),
        "price": price,
    }


@region("researchers", "magic/spells/section.html#researchers")
def _researchers(viewer: Viewer, key: Key) -> dict[str, Any]:
    return {"casters": [(one, live_topics(viewer, one)) for one in casters(viewer)]}


def live_topics(viewer: Viewer, sheet: InPlay) -> list[ShownTopic]:
    """Returns the topics that are open, or wait for a verdict."""
    live = (Stage.OPEN, Stage.SUCCEEDED)
    return [topic for topic in topics_of(viewer, sheet) if topic.row.stage in live]


def _price(viewer: Viewer, sheet: InPlay, pause: Pause) -> Iterator[str]:
    """Yields sentences on what resting would give and researching would not."""
    rules = viewer.house_rules
    if not pause.is_rest:
        yield _("A calm moment restores nothing, so research costs you nothing.")
        return
    mana, most = sheet.value.mana, sheet.derived.max_mana.total
    numbers: dict[str, object] = {"mana": mana, "most": most, "lost": most - mana}
    numbers["dice"] = dice_text(rules.rest_mana) if rules.rest_mana else ""
    if mana >= most:
        yield _("Your mana is full, so research costs you none.")
    elif rules.rest_mana:
        sentence = _("Resting restores %(dice)s mana. Research leaves you at %(mana)s of %(most)s.")
        yield sentence % numbers
    else:
        sentence = _("Resting restores %(lost)s mana. Research leaves you at %(mana)s of %(most)s.")
        yield sentence % numbers
    if sheet.value.hp < sheet.derived.max_hp.total:
        heals = rules.research_heals
        yield _("HP recover either way.") if heals else _("A researcher regains no HP either.")


def _told(viewer: Viewer, step: Step) -> StoryLine:
    if isinstance(step, Verdict):
        details = (effect_text(step.spell, viewer.house_rules), step.note)
        return StoryLine(step_text(step), spell=step.key, details=tuple(filter(None, details)))
    return StoryLine(step_text(step), step.roll if isinstance(step, Attempt) else None)


def _at_stage(
    viewer: Viewer, among: Callable[[Viewer], list[InPlay]], stage: Stage
) -> list[tuple[InPlay, Research]]:
    topics = [topic for topic in viewer.once(_topics) if topic.stage == stage]
    return [
        (one, topic)
        for one in (among(viewer) if topics else ())
        if is_caster(one.value)
        for topic in topics
        if topic.sheet_id == one.row.pk
    ]


@usually_empty(Research)
def _topics(campaign: Campaign) -> list[Research]:
    return list(Research.objects.filter(campaign=campaign).order_by("pk"))
