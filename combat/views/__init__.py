"""Pages and commands: each parses, calls one action or query, and renders."""
