"""What a viewer may see of spells, spellbooks and research."""
