"""Adds the app's panels to the account's page and the campaign's."""

from campaigns.core.frame import slots


def register() -> None:
    slots["account"].add("notices/links/account.html#slot", 20)
    slots["settings"].add("notices/links/channels.html#slot", 20)
