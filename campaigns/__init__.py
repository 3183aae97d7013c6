"""People, campaigns and the machinery that every other app writes through."""
