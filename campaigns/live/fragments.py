"""Parts of a region that follow from a few frozen values, and so are rendered only once."""

import re
from collections.abc import Hashable
from functools import lru_cache
from typing import NamedTuple

from django.template.loader import render_to_string
from django.utils.safestring import SafeString, mark_safe

from campaigns.core.viewer import Viewer, campaign_url
from campaigns.rules.names import Key


class _Onlooker(NamedTuple):
    """All that a fragment has of its viewer: enough for `{% to %}` and for further fragments."""

    campaign: Key
    language: str

    def url(self, route: str, *arguments: Hashable) -> str:
        return campaign_url(route, self.campaign, *arguments)


def fragment(viewer: Viewer | _Onlooker, template: str, **values: Hashable) -> SafeString:
    """The template sees these values and nothing else, so its markup cannot go stale or leak.

    The viewer's language must be the active one.
    """
    if isinstance(viewer, Viewer):
        viewer = _Onlooker(viewer.campaign.key, viewer.language)
    return _rendered(template, viewer, **values)


@lru_cache(maxsize=8192, typed=True)
def _rendered(template: str, viewer: _Onlooker, /, **values: Hashable) -> SafeString:
    html = render_to_string(template, {"viewer": viewer, **values})
    return mark_safe(re.sub(r"\n *", " ", html).strip())
