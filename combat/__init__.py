"""The bestiary, fights and the forecast."""
