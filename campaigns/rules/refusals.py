"""The ways in which the game says no."""


def gettext_noop(message: str) -> str:
    """Marks a sentence for translation where Django may not be imported."""
    return message


class Refusal(Exception):
    """Carries a sentence that names the cause and the way out. Nothing has changed.

    The sentence is translated, then filled from `details`, when it is shown.
    With `field` it is shown at that field of the form.
    """

    def __init__(self, sentence: str, /, *, field: str = "", **details: object) -> None:
        super().__init__(sentence % details if details else sentence)
        self.sentence = sentence
        self.field = field
        self.details = details


class NotAllowed(Refusal):
    """The person lacks the right, whatever the state of the game."""


class NotFound(Refusal):
    """There is no such thing, or none that this person may know of."""


class Stale(Refusal):
    """The action rests on something that the person saw, and that has changed since."""


class Unconfirmed(Refusal):
    """The action would lose something for good. Asked again with `confirmed`, it goes ahead."""


class BadValue(Refusal, ValueError):
    """Refuses a value as it is built. As a ValueError, pydantic reports it at its field."""
