"""Registers the app with Django."""

from campaigns.core import apps


class CampaignsConfig(apps.GameApp):
    name = "campaigns"
