"""Fights as they are remembered: how each ended, and what happened round by round."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from django.db.models import Q
from django.utils.translation import gettext as _

from campaigns.core.models import Campaign
from campaigns.core.viewer import GONE, Viewer
from campaigns.journal.lines import Line, lines_of, read_fact
from campaigns.journal.queries.entries import ShownEntry, Struck, show, struck_for, visible_entries
from campaigns.rules.facts import Fact
from campaigns.rules.names import Key
from campaigns.rules.refusals import NotFound
from characters.pauses.text import clock_text
from characters.rules.levels import levels_due
from characters.rules.sheet import Side
from characters.sheets.models import Sheet, Status
from characters.sheets.queries.sheets import names_in_sight
from combat.fights.journal import FightEnded
from combat.fights.models import Fight
from combat.rules.order import RoundBegan
from combat.rules.scores import Score
from combat.rules.treasure import Treasure

LOOT = "combat.hand_out_loot"
AFTERMATH = 4


@dataclass(frozen=True, slots=True)
class FightRecord:
    key: Key
    foes: str
    when: str
    rounds: int
    is_over: bool


@dataclass(frozen=True, slots=True)
class Share:
    row: Sheet
    score: Score
    level_due: bool


@dataclass(frozen=True, slots=True)
class FightSummary:
    record: FightRecord
    shares: list[Share]  # none while the fight is on, when XP would give numbers away


@dataclass(frozen=True, slots=True)
class RecordedStep:
    lines: list[Line]
    struck: Struck


@dataclass(frozen=True, slots=True)
class Round:
    number: int
    steps: list[RecordedStep]


def records(viewer: Viewer) -> list[FightRecord]:
    """Returns a record of each of the campaign's fights, latest first."""
    fights = Fight.objects.filter(campaign=viewer.campaign).order_by("-first_entry")
    names = names_in_sight(viewer, status=Status.CREATURE, side=Side.FOES)
    return [_record(fight, (names[k] for k in fight.keys if k in names)) for fight in fights]


def open_record(viewer: Viewer, key: Key) -> tuple[FightSummary, list[Round]]:
    for fight in Fight.objects.filter(campaign=viewer.campaign, key=key):
        return _outcome(viewer, fight, _sheets(fight)), _rounds(viewer, fight)
    raise NotFound(GONE)


def last_outcome(viewer: Viewer) -> FightSummary | None:
    found = viewer.once(_last)
    return _outcome(viewer, *found) if found else None


def last_treasure(viewer: Viewer) -> Treasure:
    found = viewer.once(_last)
    return found[0].treasure if found and found[0].is_over and viewer.is_gm else Treasure()


def aftermath(viewer: Viewer) -> list[ShownEntry]:
    """Returns the entries that ended the last fight and handed out its loot, latest first."""
    found = viewer.once(_last)
    if not found or found[0].last_entry is None:
        return []
    end = found[0].last_entry
    entries = visible_entries(viewer).filter(
        Q(number=end) | Q(action=LOOT), number__gte=end, undone=False
    )
    return show(viewer, entries, AFTERMATH)


def _last(campaign: Campaign) -> tuple[Fight, list[Sheet]] | None:
    fight = Fight.objects.filter(campaign=campaign).order_by("-first_entry").first()
    return (fight, _sheets(fight)) if fight else None


def _sheets(fight: Fight) -> list[Sheet]:
    return list(Sheet.objects.filter(campaign=fight.campaign_id, key__in=fight.keys).order_by("pk"))


def _record(fight: Fight, foes: Iterable[str]) -> FightRecord:
    kinds = Counter(re.sub(r" \d+$", "", name) for name in foes)
    named = ", ".join(f"{name} ×{n}" if n > 1 else name for name, n in sorted(kinds.items()))
    title = named or _("A fight")
    return FightRecord(fight.key, title, clock_text(fight.clock), fight.order.round, fight.is_over)


def _outcome(viewer: Viewer, fight: Fight, rows: Sequence[Sheet]) -> FightSummary:
    seen = [row for row in rows if viewer.sees(row.who)]
    scores = {row.key: Score(row.key) for row in rows} | {one.key: one for one in fight.scores}
    for row in seen:
        if owners := scores.get(row.summoner):  # who has had the XP for that damage too
            scores[row.summoner] = replace(owners, dealt=owners.dealt + scores[row.key].dealt)
    shares = [
        Share(row, scores[row.key], levels_due(row.value, viewer.house_rules) > 0)
        for row in seen
        if row.status != Status.CREATURE and fight.is_over
    ]
    return FightSummary(_record(fight, (row.name for row in seen if row.side == Side.FOES)), shares)


def _rounds(viewer: Viewer, fight: Fight) -> list[Round]:
    """Sorts the fight's lines into rounds. Round 0 holds what came before the first turn."""
    entries = visible_entries(viewer).filter(
        Q(undone=False) | Q(overruled=True), number__gte=fight.first_entry
    )
    if fight.last_entry is not None:
        entries = entries.filter(number__lte=fight.last_entry)
    me, rounds = viewer.member_key, [Round(0, [])]
    for facts, undone, overruled in entries.reverse().values_list("facts", "undone", "overruled"):
        struck = struck_for(viewer, undone=undone, overruled=overruled)
        rounds[-1].steps.append(RecordedStep([], struck))
        for stored in facts:
            began = read_fact(stored) if stored["kind"] == RoundBegan.__name__ else None
            if not isinstance(began, RoundBegan):
                rounds[-1].steps[-1].lines.extend(lines_of([stored], viewer.reader, me))
            elif not struck:
                rounds.append(Round(began.round, [RecordedStep([], struck)]))
    return [Round(each.number, [step for step in each.steps if step.lines]) for each in rounds]


def is_news(fact: Fact) -> bool:
    return isinstance(fact, FightEnded)
