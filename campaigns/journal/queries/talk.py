"""Talk by itself: what was said, what is unread, and as whom and to whom one may speak."""

from collections.abc import Callable, Iterable, Iterator
from typing import Any

from django.utils.translation import ngettext

from campaigns.core.frame import Waiting
from campaigns.core.hooks import Hook
from campaigns.core.viewer import Viewer
from campaigns.journal.lines import Topic
from campaigns.journal.queries.entries import show, visible_entries
from campaigns.live.regions import Audience, region
from campaigns.members.queries.members import members_of
from campaigns.rules.names import Key
from campaigns.rules.talk import Persona

SHOWN = 30

# Each yields those whom this viewer may speak as, and whose names and faces the table knows.
voices: Hook[Callable[[Viewer], Iterable[Persona]]] = Hook()


def voices_of(viewer: Viewer) -> list[Persona]:
    return [voice for source in voices for voice in source(viewer)]


def talk_waiting(viewer: Viewer) -> Iterator[Waiting]:
    if not viewer.member:
        return
    whispers, said = viewer.member.unread_whispers, viewer.member.unread_talk
    if count := len(whispers):
        text = ngettext("%(n)s whisper for you", "%(n)s whispers for you", count) % {"n": count}
        yield Waiting(text, viewer.url("talk_page"), "eye-off", count, unread=tuple(whispers))
    if count := len(said):
        text = ngettext("%(n)s new message", "%(n)s new messages", count) % {"n": count}
        yield Waiting(text, viewer.url("talk_page"), "chat", count, unread=tuple(said))


@region("talk", "campaigns/journal/talk.html#said", Audience.PERSONAL)
def _said(viewer: Viewer, key: Key) -> dict[str, Any]:
    """It reaches back to whatever is unread, since opening it counts as reading all."""
    member = viewer.member
    unread = len(member.unread_talk) + len(member.unread_whispers) if member else 0
    talk = visible_entries(viewer).filter(topics__contains=[Topic.TALK.value])
    return {"entries": show(viewer, talk, max(SHOWN, 2 * unread))}


@region("listeners", "campaigns/journal/talk.html#listeners", rests_on=[])
def _listeners(viewer: Viewer, key: Key) -> dict[str, Any]:
    members = viewer.once(members_of) if viewer.is_gm else []
    return {"players": [member for member in members if not member.is_gm]}
