"""The journal as Markdown, as one viewer reads it, oldest first."""

import re
from collections.abc import Iterator
from datetime import datetime

from django.utils.formats import date_format

from campaigns.core.viewer import Viewer
from campaigns.journal.lines import Line, lines_of
from campaigns.journal.queries.entries import struck_for, visible_entries
from campaigns.journal.queries.recap import SILENCE

_MARKUP = re.compile(r"[\\`*_\[\]<>#|~&$]")
_LIST_MARK = re.compile(r"^(\d*)([-+.)])")


def chronicle(viewer: Viewer) -> str:
    return "\n".join(_rows(viewer)) + "\n"


def escaped(text: str) -> str:
    """Returns the text as one line that Markdown shows just as it was written."""
    return _LIST_MARK.sub(r"\1\\\2", _MARKUP.sub(r"\\\g<0>", " ".join(text.split())))


def _rows(viewer: Viewer) -> Iterator[str]:
    yield f"# {escaped(viewer.campaign.name)}"
    entries = visible_entries(viewer).reverse().values_list("at", "undone", "overruled", "facts")
    previous: datetime | None = None
    for at, undone, overruled, facts in entries.iterator():
        struck = struck_for(viewer, undone=undone, overruled=overruled)
        for line in lines_of(facts, viewer.reader, viewer.member_key):
            if previous is None or at - previous >= SILENCE:
                yield f"\n## {date_format(at, 'j E Y')}\n"
            previous = at
            yield f"- ~~{_marked(line)}~~" if struck else f"- {_marked(line)}"


def _marked(line: Line) -> str:
    text = escaped(line.text)
    text = f"**{text}**" if line.tone == "heading" else text
    if faces := " ".join(str(face.value) for roll in line.rolls for face in roll.faces):
        text += f" `{faces}`"
    return f"🔒 {text}" if line.secret else text
