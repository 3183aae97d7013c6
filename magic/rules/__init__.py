"""The rules of magic: spells, who may cast them, casting and research."""
