"""What the journal says of fights."""
