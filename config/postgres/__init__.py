"""The embedded PostgreSQL, and the Django backend that starts it on first use."""
