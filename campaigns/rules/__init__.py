"""Pure values and rules that every app shares. Nothing here imports Django."""
