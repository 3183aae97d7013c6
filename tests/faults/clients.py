"""Commands sent over real HTTP."""

import httpx

from campaigns.rules.names import new_key

TOKEN = "t" * 32


def send(url, session, fields, key=None, timeout=60, **options):
    headers = {
        "Cookie": f"sessionid={session}; csrftoken={TOKEN}",
        "X-CSRFToken": TOKEN,
        "HX-Request": "true",
        "Idempotency-Key": key or new_key(),
        **options.pop("headers", {}),
    }
    return httpx.post(
        url, data=fields, headers=headers, trust_env=False, timeout=timeout, **options
    )


def session_of(seat):
    return seat.client.cookies["sessionid"].value
