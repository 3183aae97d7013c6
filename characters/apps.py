"""Registers the app with Django."""

from campaigns.core import apps


class CharactersConfig(apps.GameApp):
    name = "characters"
