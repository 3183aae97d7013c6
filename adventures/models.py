"""Django finds the app's tables here. Each lies with its feature."""

# ruff: noqa: F401
import adventures.reminders.models
import adventures.tables.models
