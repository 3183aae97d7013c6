"""The words for what a profession knows of magic, which a higher app supplies."""

from collections.abc import Callable, Iterable

from campaigns.core.hooks import Hook
from campaigns.core.viewer import Viewer

# The groups of spells that a profession may list, each with its label.
spell_groups: Hook[Callable[[Viewer], Iterable[tuple[str, str]]]] = Hook()


def group_labels(viewer: Viewer) -> dict[str, str]:
    return dict(pair for ask in spell_groups for pair in ask(viewer))
