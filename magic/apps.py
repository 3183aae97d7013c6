"""Registers the app with Django."""

from campaigns.core import discovery


class MagicConfig(discovery.GameApp):
    name = "magic"
