"""Registers the app with Django."""

from campaigns.core import apps


class CombatConfig(apps.GameApp):
    name = "combat"
