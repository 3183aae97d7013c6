"""Registers the app with Django."""

from campaigns import discovery


class CharactersConfig(discovery.GameApp):
    name = "characters"
