"""Django finds the app's tables here. Each lies with its feature."""

# ruff: noqa: F401
import characters.party.models.merit
import characters.party.models.xp_gain
import characters.pauses.models
import characters.prompts.models
import characters.sheets.models
import characters.trade.models
