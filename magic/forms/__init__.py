"""What people type about magic."""
