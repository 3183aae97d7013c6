"""How each app of the game starts."""

import pkgutil
from importlib import import_module

from django.apps import AppConfig

# Modules of these names declare actions, regions, journal lines, moments, shelves and editors.
_DECLARING = {"actions", "queries", "journal", "moments", "forms", "views"}


class GameApp(AppConfig):
    def ready(self) -> None:
        """Imports the features' declarations, as the admin does its own, then fills the hooks."""
        for module in pkgutil.walk_packages([self.path], f"{self.name}."):
            if _DECLARING.intersection(module.name.split(".")[2:]):
                import_module(module.name)
        import_module(f"{self.name}.ready").register()
