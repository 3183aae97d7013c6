"""What a viewer may see of fights and the bestiary, ready for a template."""
