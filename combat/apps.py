"""Registers the app with Django."""

from campaigns.core import discovery


class CombatConfig(discovery.GameApp):
    name = "combat"
