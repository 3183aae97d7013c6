"""Phrases about magic that screens and the journal share."""
