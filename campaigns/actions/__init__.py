"""Every write, named as a player would say it."""
