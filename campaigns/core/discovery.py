"""Imports an app's modules by the job that their names state, as Django's admin does its own."""

import pkgutil
from importlib import import_module
from types import ModuleType

from django.apps import AppConfig
from django.urls import URLPattern


def modules_in(package: str, *jobs: str) -> list[ModuleType]:
    """Imports every module of the package that is, or lies in, a part with one of these names."""
    below = pkgutil.walk_packages(import_module(package).__path__, f"{package}.")
    return [import_module(one.name) for one in below if {*jobs} & {*one.name.split(".")[1:]}]


def routes_in(app: str, name: str) -> list[URLPattern]:
    return [route for module in modules_in(app, "views") for route in getattr(module, name, [])]


class GameApp(AppConfig):
    default_auto_field = "django.db.models.BigAutoField"

    def ready(self) -> None:
        modules_in(
            self.name,
            "kinds",
            "queries",
            "actions",
            "wording",
            "journal",
            "forms",
            "views",
            "sample",
        )
