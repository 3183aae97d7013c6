"""The regions that were drawn for a room's screens, kept until what they rest on is written."""

from collections.abc import Iterable

from campaigns.core.viewer import Viewer
from campaigns.live.grounds import Written, moves
from campaigns.live.regions import DrawnFor, audience_of, region_at, render_in_active_language

REMEMBERED = 64  # actions; a drawing that is further behind is made anew


class Drawings:
    """The event loop notes writes, and one rendering at a time asks for regions."""

    def __init__(self) -> None:
        self._written: dict[int, Written] = {}
        self._drawn: dict[DrawnFor, tuple[int, str]] = {}

    def note(self, number: int, written: Written) -> None:
        self._written[number] = written
        if len(self._written) > REMEMBERED:
            del self._written[min(self._written)]

    def region(self, viewer: Viewer, address: str) -> str:
        """An action whose news has not come, or was lost, may have written anything."""
        grounds, number = region_at(address).grounds, viewer.campaign.number
        if grounds is None:
            return render_in_active_language(viewer, address)
        audience = audience_of(viewer, address)
        at, html = self._drawn.get(audience, (None, ""))
        since: Iterable[int] = range(at + 1, number + 1) if at is not None else ()
        if at is None or at > number or any(moves(self._written.get(n), grounds) for n in since):
            html = render_in_active_language(viewer, address)
        self._drawn[audience] = number, html
        return html

    def keep_only(self, addresses: set[str]) -> None:
        """Forgets what no page follows now, such as each search that was typed on the way."""
        self._drawn = {k: v for k, v in self._drawn.items() if k[0] in addresses}
