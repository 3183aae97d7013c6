"""Saving a text that someone else may be editing too."""

from hashlib import blake2s

from django.utils.translation import gettext_noop

from campaigns.core.act import Act
from campaigns.core.models import Tracked
from campaigns.rules.refusals import Stale


def fingerprint(text: str) -> str:
    """Returns what a form sends back as `seen`, to name the text that editing began from."""
    return blake2s(text.encode(), digest_size=8).hexdigest()


class Clash(Stale):
    """Refuses a save, and shows the other text at the field so that neither is lost."""

    def __init__(self, theirs: str, field: str) -> None:
        super().__init__(
            gettext_noop(
                "This was changed while you were writing. The saved text is below: "
                "take what you need from it, then save again."
            ),
            field=field,
        )
        self.theirs = theirs
        self.seen = fingerprint(theirs)


def save_prose(act: Act, row: Tracked, column: str, text: str, seen: str) -> None:
    saved: str = getattr(row, column)
    if saved != text and fingerprint(saved) != seen:
        raise Clash(saved, "text")
    act.change(row, **{column: text})
