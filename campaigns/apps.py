"""Registers the app with Django."""

from campaigns.core import discovery


class CampaignsConfig(discovery.GameApp):
    name = "campaigns"
