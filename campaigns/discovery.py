"""Finds an app's modules, so that a new topic is a new file and no list needs an edit."""

import pkgutil
from importlib import import_module
from importlib.util import find_spec
from types import ModuleType

from django.apps import AppConfig
from django.urls import URLPattern


def modules_in(name: str) -> list[ModuleType]:
    """Import a module, or a package and all below it. One that does not exist is empty."""
    if find_spec(name) is None:
        return []
    top = import_module(name)
    below = pkgutil.walk_packages(getattr(top, "__path__", []), f"{name}.")
    return [top, *(import_module(module.name) for module in below)]


def routes_in(app: str, name: str) -> list[URLPattern]:
    """The routes that the app's view modules list under this name."""
    return [route for module in modules_in(f"{app}.views") for route in getattr(module, name, [])]


class GameApp(AppConfig):
    """Loads the modules that register actions, regions, wording and hooks."""

    default_auto_field = "django.db.models.BigAutoField"

    def ready(self) -> None:
        for part in ("kinds", "queries", "actions", "wording", "forms", "views"):
            modules_in(f"{self.name}.{part}")
