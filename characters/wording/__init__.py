"""What the journal says of sheets."""
