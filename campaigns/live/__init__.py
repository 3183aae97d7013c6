"""Regions of a page that follow the game."""
