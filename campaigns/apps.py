"""Registers the app with Django."""

from campaigns import discovery


class CampaignsConfig(discovery.GameApp):
    name = "campaigns"
