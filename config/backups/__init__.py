"""Backups of the whole server, which need no PostgreSQL programs and suit any version."""
