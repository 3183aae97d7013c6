"""Registers the app with Django."""

from campaigns import discovery


class MagicConfig(discovery.GameApp):
    name = "magic"
