"""Schools, spells, books, casting and research."""
