"""What the journal says of magic."""
