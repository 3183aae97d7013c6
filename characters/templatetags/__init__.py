"""Tags and filters that show sheets."""
