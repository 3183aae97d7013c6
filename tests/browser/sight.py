"""Whether all that a page was sent can be seen: shown, styled, and under nothing that floats."""

from pathlib import Path

from tests.browser.screens import LAPTOP
from tests.styles import pages_by_class

_SCRIPT = Path(__file__).with_suffix(".js").read_text(encoding="utf-8").rstrip(";\n")


def covered_on(page):
    return page.evaluate_handle(_SCRIPT).evaluate("(sight) => sight.covered()")


def unseen_on(page):
    """Looks at the page, or at its open dialog, at its own size and at a laptop's.

    It leaves the page unfolded, and with other options chosen.
    """
    sight, size = page.evaluate_handle(_SCRIPT), page.viewport_size
    unstyled = sight.evaluate("(sight, owners) => sight.unstyled(owners)", pages_by_class())
    covered = sight.evaluate("(sight) => sight.covered()")
    tiny = sight.evaluate("(sight) => sight.tiny()")
    sight.evaluate("(sight) => { sight.note(); sight.explore(); }")
    page.set_viewport_size(LAPTOP)
    covered += sight.evaluate("(sight) => sight.covered()")
    hidden = sight.evaluate("(sight) => sight.explore()")
    page.set_viewport_size(size)
    # What was chosen here must not come back as a draft on a later page.
    page.evaluate("localStorage.clear(); sessionStorage.clear()")
    return [
        *(f"only another page styles .{name}" for name in unstyled),
        *(f"cannot be made visible: {one}" for one in hidden),
        *(f"an iPhone would zoom in on {one}" for one in tiny),
        *covered,
    ]
