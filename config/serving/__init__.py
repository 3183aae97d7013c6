"""The parts of a running server: its address, its processes, its upkeep and its log."""
