"""Handing someone a file."""

import re

from django.http import HttpResponse
from django.utils.http import content_disposition_header


def download(content: bytes | str, name: str, ending: str, content_type: str) -> HttpResponse:
    """Returns a file to save. Its `name` is made safe, so may be anything a person typed."""
    stem = re.sub(r"[\W_]+", "-", name).strip("-") or "hearthside"
    disposition = content_disposition_header(True, f"{stem}.{ending}")
    return HttpResponse(content, content_type, headers={"Content-Disposition": disposition})
