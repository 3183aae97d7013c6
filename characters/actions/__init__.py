"""Every write to sheets, named as a player would say it."""
