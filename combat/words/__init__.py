"""Creatures and forecasts in plain words."""
