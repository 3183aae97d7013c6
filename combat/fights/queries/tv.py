"""What the TV shows: two sides and the last blow in a fight, and the party and its news outside."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from typing import Any

from django.utils.safestring import SafeString, mark_safe

from campaigns.core.viewer import Viewer
from campaigns.journal.lines import WORDINGS, Reading, Topic
from campaigns.journal.queries.entries import recent_readings
from campaigns.live.fragments import fragment
from campaigns.live.regions import region
from campaigns.rules.names import Key
from campaigns.stage.journal import BackdropSet, HandoutShown
from characters.pauses.journal import TimePassed
from characters.pauses.text import clock_text, is_night
from characters.prompts.journal import GateSet, GateTried, OptionChosen, RollCalled
from characters.prompts.queries import prompt_cards
from characters.rules.checks import Checked
from characters.rules.levels import levels_due
from characters.rules.sheet import Side
from characters.sheets.queries.sheets import party
from combat.fights.journal import FightEnded
from combat.fights.queries.board import whose_turn
from combat.fights.queries.digest import Digest, digest
from combat.fights.queries.fighters import fighter_cards
from combat.fights.queries.records import last_outcome
from combat.fights.queries.running import Running, running_fight

TV = "combat/fights/tv.html"
MOST_NEWS = 3
BLOWS = {Topic.FIGHT, Topic.ROLL, Topic.SHEET, Topic.XP, Topic.MAGIC, Topic.TRADE}
NEWS = BLOWS | {Topic.TALK}
OF_PROMPTS = RollCalled | Checked | GateSet | GateTried | OptionChosen


@region("fight_tv", f"{TV}#board", guests=True, urgent=True)
def _tv(viewer: Viewer, key: Key) -> dict[str, Any]:
    now, clock = running_fight(viewer), viewer.campaign.clock
    shown = _fight(viewer, now) if now else _between_fights(viewer)
    return shown | {"clock": clock_text(clock), "night": is_night(clock)}


def _fight(viewer: Viewer, now: Running) -> dict[str, Any]:
    sides: dict[Side, list[SafeString]] = {side: [] for side in Side}
    for card in fighter_cards(viewer, now):
        sides[card.side].append(fragment(viewer, f"{TV}#fighter", card=card))
    steps = [one.readings for one in recent_readings(viewer) if one.number >= now.fight.first_entry]
    return whose_turn(viewer, now) | {
        "friends": mark_safe("".join(sides[Side.PARTY])),
        "foes": mark_safe("".join(sides[Side.FOES])),
        "blow": next(_digests(steps, BLOWS), None),
        "said": next(_digests(steps[:1], {Topic.TALK}), None),
        "prompt": next((card for card in prompt_cards(viewer) if not card["over"]), None),
    }


def _between_fights(viewer: Viewer) -> dict[str, Any]:
    """Shows a tally, and how a called roll fell, only for as long as they are news."""
    steps = list(_fresh(viewer))
    facts = [fact for step in steps for fact, _line in step]
    fought = any(isinstance(fact, FightEnded) for fact in facts)
    answered = any(isinstance(fact, OF_PROMPTS) for fact in facts)
    prompt = next((card for card in prompt_cards(viewer) if answered or not card["over"]), None)
    if prompt:  # its card tells these
        steps = [[one for one in step if not isinstance(one[0], OF_PROMPTS)] for step in steps]
    return {
        "party": [(one, levels_due(one.value, viewer.house_rules) > 0) for one in party(viewer)],
        "prompt": prompt,
        "outcome": last_outcome(viewer) if fought else None,
        "news": list(islice(_digests(steps[:-1] if fought else steps, NEWS), MOST_NEWS)),
    }


def _fresh(viewer: Viewer) -> Iterator[Sequence[Reading]]:
    """Yields the latest steps, back to one that ended a fight, changed the scene or passed time."""
    for entry in recent_readings(viewer):
        yield entry.readings
        turns = FightEnded | HandoutShown | BackdropSet | TimePassed
        if any(isinstance(fact, turns) for fact, _line in entry.readings):
            return


def _digests(steps: Iterable[Sequence[Reading]], topics: set[Topic]) -> Iterator[Digest]:
    for step in steps:
        if found := digest(one for one in step if WORDINGS[type(one[0]).__name__].topic in topics):
            yield found
