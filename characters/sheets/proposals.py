"""Proposals that change a sheet. One pure change serves both the preview and the approval."""

from abc import abstractmethod
from collections.abc import Callable

from campaigns.core.act import Act
from campaigns.core.forms.base import worded
from campaigns.core.models import Campaign
from campaigns.core.viewer import GONE, Viewer
from campaigns.proposals.kinds import Outlook, P, ProposalKind
from campaigns.proposals.models import OPEN, Proposal
from campaigns.rules.dice import RandomRoller
from campaigns.rules.house_rules import HouseRules
from campaigns.rules.names import Key
from campaigns.rules.refusals import NotFound, Refusal
from characters.rules.scene import Scene
from characters.sheets.models import Sheet
from characters.sheets.scenes import playing
from characters.sheets.text.differences import shifts


class SheetProposal(ProposalKind[P]):
    """Its subject is the key of a sheet."""

    @abstractmethod
    def change(self, scene: Scene, key: Key, wish: P) -> None:
        """Make the change by the rules. What it refuses cannot be submitted or approved."""

    def check(self, act: Act, proposal: Proposal, wish: P) -> None:
        row = _subject(act, proposal)
        self.change(trial(row, act.house_rules), row.key, wish)

    def apply(self, act: Act, proposal: Proposal, wish: P) -> None:
        with playing(act, _subject(act, proposal), dice=act.server_dice) as scene:
            self.change(scene, proposal.subject, wish)

    def outlook(self, viewer: Viewer, proposal: Proposal, wish: P) -> Outlook | None:
        key = proposal.subject
        return rehearse(viewer, key, lambda scene: self.change(scene, key, wish))


def trial(row: Sheet, rules: HouseRules) -> Scene:
    """A scene that is never stored."""
    return Scene(rules, RandomRoller(), [row.value])


def rehearse(viewer: Viewer, key: Key, change: Callable[[Scene], None]) -> Outlook | None:
    """The sheet before and after a change that is not stored."""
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
    """One query serves a whole inbox."""
    keys = Proposal.objects.filter(campaign=campaign, state__in=OPEN).values("subject")
    return {row.key: row for row in Sheet.objects.filter(campaign=campaign, key__in=keys)}


def _subject(act: Act, proposal: Proposal) -> Sheet:
    for row in act.rows(Sheet, key=proposal.subject):
        return row
    raise NotFound(GONE)
