"""Django finds the app's tables here. Each lies with its feature."""

# ruff: noqa: F401
import magic.research.models
import magic.spells.models
