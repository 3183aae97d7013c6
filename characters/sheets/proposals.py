"""Trying a change on a sheet without storing it, to check or preview a proposal."""

from collections.abc import Callable

from campaigns.core.forms.base import worded
from campaigns.core.models import Campaign
from campaigns.core.viewer import Viewer
from campaigns.proposals.kinds import Outlook
from campaigns.proposals.models import OPEN, Proposal
from campaigns.rules.dice import RandomRoller
from campaigns.rules.house_rules import HouseRules
from campaigns.rules.names import Key
from campaigns.rules.refusals import Refusal
from characters.rules.scene import Scene
from characters.sheets.models import Sheet
from characters.sheets.text.differences import shifts


def trial(row: Sheet, rules: HouseRules) -> Scene:
    """Returns a scene that is never stored."""
    return Scene(rules, RandomRoller(), [row.value])


def rehearse(viewer: Viewer, key: Key, change: Callable[[Scene], None]) -> Outlook | None:
    """Returns how a change would alter the sheet, or what would stop it. Nothing is stored."""
    row = subject_row(viewer, key)
    if row is None:
        return None
    scene, url = trial(row, viewer.house_rules), viewer.url("sheet", key)
    before = scene[key]
    try:
        change(scene)
    except Refusal as refusal:
        return Outlook(row.name, url, obstacle=worded(refusal))
    return Outlook(row.name, url, shifts(before, scene[key], viewer.house_rules))


def subject_row(viewer: Viewer, key: Key) -> Sheet | None:
    return viewer.once(_subjects).get(key) or viewer.all(Sheet).filter(key=key).first()


def _subjects(campaign: Campaign) -> dict[Key, Sheet]:
    """Loads the sheets of all open proposals, so that one query serves a whole inbox."""
    keys = Proposal.objects.filter(campaign=campaign, state__in=OPEN).values("subject")
    return {row.key: row for row in Sheet.objects.filter(campaign=campaign, key__in=keys)}
