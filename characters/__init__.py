"""Sheets: stats, traits, skills, things, effects, experience, rest and trade."""
