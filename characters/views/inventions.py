"""A sheet shows the proposals that are open for it."""

from campaigns.core.frame import slots

slots["sheet.side"].add("characters/inventions/proposals.html", 5)
