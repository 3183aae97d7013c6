"""Every write that concerns magic."""
