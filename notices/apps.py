"""Registers the app with Django."""

from campaigns.core import apps


class NoticesConfig(apps.GameApp):
    name = "notices"
