"""Registers the project-wide commands, and has the translations ready before any page is."""

from django.apps import AppConfig

from config.catalogs import compile_catalogs
from config.folders import ASSETS

# On import, not in `ready`: loading models can already read the catalogs, which Django then keeps.
compile_catalogs(ASSETS / "locale")


class HearthsideConfig(AppConfig):
    name = "config"
