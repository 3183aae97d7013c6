"""Views parse, call one action or query, and render. Each module ends with its routes."""
