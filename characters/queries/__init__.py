"""What a viewer may see of sheets, ready for a template."""
