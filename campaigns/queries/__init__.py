"""What a given viewer may see, ready for a template."""
