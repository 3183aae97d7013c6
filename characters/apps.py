"""Registers the app with Django."""

from campaigns.core import discovery


class CharactersConfig(discovery.GameApp):
    name = "characters"
