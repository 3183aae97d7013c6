"""What one socket has yet to be sent."""

import asyncio
import json
from collections.abc import Iterable
from functools import lru_cache

from campaigns.live.moments import BACKLOG
from campaigns.live.old_pages import patch_for, patched
from campaigns.live.screens import Ended, Screen, SignIn


class Outbox:
    """Keeps only the latest state, so a viewer who never reads costs no more than one who does."""

    def __init__(self, screen: Screen, sign_in: SignIn | None, *, is_browser: bool = False) -> None:
        self._patch = patch_for(screen, is_browser=is_browser)
        self.screen = screen
        self.sign_in = sign_in
        self.holder = ("person", sign_in.person) if sign_in else ("link", screen.invite)
        self.ended: Ended | None = None
        self._number: int | None = None
        self._regions: dict[str, str] = {}
        self._cues: tuple[str, ...] = ()
        self._sent_number = 0
        self._sent: dict[str, str] = {}
        self._due = asyncio.Event()

    def show(self, number: int, regions: dict[str, str], cues: Iterable[str]) -> None:
        self._number, self._regions = number, patched(regions, self._patch)
        self._cues = (*self._cues, *cues)[-BACKLOG:]
        self._due.set()

    def beat(self) -> None:
        if self._number is not None:
            self._due.set()

    def end(self, why: Ended) -> None:
        self.ended = why
        self._due.set()

    async def next_frame(self) -> str:
        """The regions that differ from the last frame, whose number is `since`.

        A page that has not seen `since` has missed something, and fetches the whole state.
        """
        await self._due.wait()
        self._due.clear()
        if self.ended:
            return json.dumps({"ended": self.ended})
        changed = tuple(
            pair for pair in self._regions.items() if self._sent.get(pair[0]) != pair[1]
        )
        frame = _frame(self._number, self._sent_number, changed, self._cues)
        self._sent_number, self._sent, self._cues = self._number or 0, self._regions, ()
        return frame


@lru_cache(maxsize=32)
def _frame(
    number: int, since: int, regions: tuple[tuple[str, str], ...], cues: tuple[str, ...]
) -> str:
    pairs = ",".join(map(_pair, regions))
    moments = f',"moments":[{",".join(cues)}]' if cues else ""
    return f'{{"number":{number},"since":{since},"regions":{{{pairs}}}{moments}}}'


@lru_cache(maxsize=32)
def _pair(region: tuple[str, str]) -> str:
    """Frames differ by their personal regions, but share the long ones."""
    return ":".join(json.dumps(text, ensure_ascii=False) for text in region)
