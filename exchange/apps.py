"""Registers the app with Django."""

from campaigns.core import apps


class ExchangeConfig(apps.GameApp):
    name = "exchange"
