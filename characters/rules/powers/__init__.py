"""Powers: mechanics that say when, against whom and how often."""
