"""Puts compiled translations into the wheel, so that an installed copy needs no gettext."""

import runpy
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class CompileCatalogs(BuildHookInterface):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        root = Path(self.root)
        compile_catalogs = runpy.run_path(str(root / "config" / "catalogs.py"))["compile_catalogs"]
        for catalog in compile_catalogs(root / "locale"):
            place = Path("config") / catalog.relative_to(root)
            build_data["force_include"][str(catalog)] = place.as_posix()
