"""Registers the app with Django."""

from campaigns.core import apps


class AdventuresConfig(apps.GameApp):
    name = "adventures"
