"""A campaign as one file, which another server imports."""
