"""Every write to fights and the bestiary."""
