"""The library in and out of files. Nothing here knows of Django or of a campaign."""
