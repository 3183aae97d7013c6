"""Registers the app with Django."""

from campaigns.core import apps


class MagicConfig(apps.GameApp):
    name = "magic"
