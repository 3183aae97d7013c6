"""What a spell, power or potion is likely to gain, in HP, for fighters whom nobody plays."""
