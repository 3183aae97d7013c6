"""Reads and checks the environment variables that configure a server."""

import os
import re
from typing import Any
from urllib.parse import urlsplit

import idna
from psycopg import ProgrammingError
from psycopg.conninfo import conninfo_to_dict

from config.errors import HostingError

_USUAL_PORTS = {"http": 80, "https": 443}


def is_on(name: str) -> bool:
    return os.environ.get(name, "").lower() in {"1", "true", "yes", "on"}


def public_url() -> str:
    """The address at which players reach this server, as a browser sends it, or ""."""
    url = os.environ.get("HEARTHSIDE_URL", "").strip().rstrip("/")
    try:
        return url and _origin(url)
    except ValueError:
        raise HostingError(
            f"HEARTHSIDE_URL must look like https://table.example.org, with no path; it is {url}."
        ) from None


def _origin(url: str) -> str:
    """A browser spells a name in Punycode, and leaves out the port that is usual for its scheme."""
    parts = urlsplit(url)
    host, port = parts.hostname, parts.port
    if not host or port == 0 or parts.path or parts.query or parts.scheme not in _USUAL_PORTS:
        raise ValueError(url)
    if ":" in host:
        host = f"[{host}]"
    elif not host.isascii():
        host = idna.encode(host, uts46=True).decode()
    suffix = "" if port in (None, _USUAL_PORTS[parts.scheme]) else f":{port}"
    return f"{parts.scheme}://{host}{suffix}"


def redis_url() -> str:
    url = os.environ.get("REDIS_URL", "").strip()
    if url and not url.startswith(("redis://", "rediss://", "unix://")):
        raise HostingError("REDIS_URL must look like redis://127.0.0.1:6379/0.")
    return url


def telegram_token() -> str:
    token = os.environ.get("HEARTHSIDE_TELEGRAM_TOKEN", "").strip()
    if token and not re.fullmatch(r"\d+:[\w-]+", token):
        raise HostingError("HEARTHSIDE_TELEGRAM_TOKEN must be as @BotFather gave it: 123456:ABC.")
    return token


def telegram_api() -> str:
    url = os.environ.get("HEARTHSIDE_TELEGRAM_API", "").strip().rstrip("/")
    if url and not url.startswith(("http://", "https://")):
        raise HostingError("HEARTHSIDE_TELEGRAM_API must look like http://127.0.0.1:8081.")
    return url or "https://api.telegram.org"


def database() -> dict[str, Any]:
    """Django's entry for `DATABASE_URL`, or else for the embedded PostgreSQL."""
    pool = {
        "min_size": 2,
        "max_size": 12,
        "timeout": 5,
        # The pool doubles its pause after each failure. Giving up early, to start afresh at the
        # next request, means that a long outage is not followed by a long wait.
        "reconnect_timeout": 2,
    }
    options: dict[str, Any] = {"pool": pool, "connect_timeout": 5}
    # The backend checks each connection itself, in place of CONN_HEALTH_CHECKS.
    shared = {"ENGINE": "config.postgres", "CONN_MAX_AGE": 0}
    url = os.environ.get("DATABASE_URL", "").strip()
    if not url:
        return {"EMBEDDED": True, "NAME": "hearthside", "OPTIONS": options, **shared}

    # The URL may hold a password, so the message does not repeat it.
    wrong = HostingError("DATABASE_URL must look like postgresql://user:password@host:5432/name.")
    try:
        parts = conninfo_to_dict(url)
    except ProgrammingError:
        raise wrong from None
    if not parts.get("dbname"):
        raise wrong
    return {
        "EMBEDDED": False,
        "NAME": parts.pop("dbname"),
        **{key.upper(): parts.pop(key, "") for key in ("user", "password", "host", "port")},
        "OPTIONS": options | parts,
        **shared,
    }
