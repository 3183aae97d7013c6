"""A released migration imports `new_token` by this path."""

import secrets


def new_token() -> str:
    return secrets.token_urlsafe(24)
