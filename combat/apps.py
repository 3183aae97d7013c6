"""Registers the app with Django."""

from campaigns import discovery


class CombatConfig(discovery.GameApp):
    name = "combat"
