"""A page that release 1.0 drew, and that was left open across the upgrade, cannot reload itself."""

from django.templatetags.static import static
from django.utils.html import format_html

from campaigns.core.styles import JOINED
from campaigns.live.screens import Screen


def patch_for(screen: Screen, *, is_browser: bool) -> str:
    """Returns markup that reloads a TV, or lends the new styles to a page that may hold typing."""
    if not is_browser or "role" in screen.addresses:  # which every later page follows
        return ""
    if screen.invite:
        return '<meta http-equiv="refresh" content="0">'
    return format_html('<link rel="stylesheet" href="{}">', static(JOINED))


def patched(regions: dict[str, str], patch: str) -> dict[str, str]:
    if not (patch and regions):
        return regions
    longest = max(regions, key=lambda address: len(regions[address]))
    return regions | {longest: regions[longest] + patch}
