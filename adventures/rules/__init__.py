"""The rules of adventures, as pure code."""
