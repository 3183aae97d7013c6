"""Checks what an action is called with against its annotations, whoever the caller is."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Annotated, Any, TypeVar, get_args

from pydantic import ConfigDict, Field, StringConstraints, TypeAdapter, ValidationError

from campaigns.rules.refusals import BadValue, Refusal, gettext_noop

T = TypeVar("T")

MAX_AMOUNT = 1_000_000
_PRECHECKED = object()

Prechecked = Annotated[T, _PRECHECKED]
"""Skips the check, for what only the app's own code can make, such as a decoded picture."""
Amount = Annotated[int, Field(ge=-MAX_AMOUNT, le=MAX_AMOUNT)]
"""An amount is given or, with a minus, taken away."""
Ordinal = Annotated[int, Field(ge=0, le=2**62)]
"""An ordinal numbers an entry, a round, a revision or an option."""
Seen = Annotated[str, StringConstraints(max_length=64)]
"""This marks the version that the person saw."""

# Building a frozen dataclass checks nothing, so one that is passed in is checked again.
_THOROUGH = ConfigDict(revalidate_instances="always", arbitrary_types_allowed=True)

_CAUSES = {
    "string_too_short": gettext_noop("“%(what)s” cannot be empty."),
    "string_too_long": gettext_noop("“%(what)s” may have at most %(limit)s characters."),
    "greater_than_equal": gettext_noop("“%(what)s” cannot be below %(limit)s."),
    "less_than_equal": gettext_noop("“%(what)s” cannot be above %(limit)s."),
}
_OTHER = gettext_noop("“%(what)s” has a value that cannot be used.")


class Argument:
    def __init__(self, name: str, annotation: Any) -> None:
        self.name = name
        if _PRECHECKED in get_args(annotation):
            annotation = Any
        # In a tuple, since a dataclass that stands alone would ignore the configuration.
        self._adapter: TypeAdapter[Any] = TypeAdapter(tuple[annotation], config=_THOROUGH)

    def checked(self, value: object) -> Any:
        """Returns the value in its declared type, or raises a `Refusal`."""
        with refusing_invalid(self.name):
            return self._adapter.validate_python((value,))[0]


@contextmanager
def refusing_invalid(field: str) -> Iterator[None]:
    """Turns a value's first fault into a `Refusal` that names the part at fault and its limit."""
    try:
        yield
    except ValidationError as invalid:
        raise refusal_in(invalid) or _naming_the_part(invalid, field) from invalid


def limit_passed_in(invalid: ValidationError) -> Refusal | None:
    """Returns a sentence that states the limit, if an imported value is past one."""
    fault = invalid.errors()[0]
    if isinstance(cause := fault.get("ctx", {}).get("error"), Refusal):
        return cause
    return _naming_the_part(invalid, "") if fault["type"] == "less_than_equal" else None


def _naming_the_part(invalid: ValidationError, field: str) -> Refusal:
    fault = invalid.errors()[0]
    what = next((part for part in reversed(fault["loc"]) if isinstance(part, str)), field)
    limit = next(iter(fault.get("ctx", {}).values()), "")
    return Refusal(_CAUSES.get(fault["type"], _OTHER), field=field, what=what, limit=limit)


def refusal_in(invalid: ValidationError) -> BadValue | None:
    """Returns the sentence with which a value refused to be built, if it had one."""
    cause = invalid.errors()[0].get("ctx", {}).get("error")
    return cause if isinstance(cause, BadValue) else None
