"""All that someone can be sent, to look for what they must not be."""

import re
from html import unescape
from io import BytesIO
from zipfile import ZipFile

from django.test import Client

from campaigns.live.regions import REGIONS

_LINK = re.compile(r'(?:href|src|hx-get)="(/(?:c|tv)/[^"#]*)')
_ID = re.compile(r"[0-9a-f]{12}")
LIKE_PAGES = 3  # of the library's many entries, which share one template


def crawl(client, start):
    """Each page, dialog, picture and download that links lead to, by its address."""
    found, ahead, kinds = {}, [start], {}
    while ahead:
        url = ahead.pop()
        shape = re.sub(r"(/library/\w+/\w+)/[^/]+|\?.*", r"\1", url)
        most = 1 if "/editor/rows/" in url else LIKE_PAGES  # Rows offer rows without end.
        if url in found or (not _ID.search(url[16:]) and kinds.get(shape, 0) >= most):
            continue
        kinds[shape] = kinds.get(shape, 0) + 1
        response = found[url] = client.get(url, follow=True)
        if response["Content-Type"].startswith("text/html"):
            ahead += map(unescape, _LINK.findall(response.text))
    return found


def text_of(response):
    if not response.content.startswith(b"PK"):
        return response.content.decode(errors="replace")
    with ZipFile(BytesIO(response.content)) as archive:
        return "".join(archive.read(name).decode(errors="replace") for name in archive.namelist())


def all_that_reaches(table, seat):
    """A player's pages, exports and regions, and the TV's."""
    token = table.watching_link().token
    responses = [
        *crawl(seat.client, table.url("home")).values(),
        *crawl(Client(), table.url("tv", token)).values(),
    ]
    failed = [
        (one.request["PATH_INFO"], one.status_code) for one in responses if one.status_code != 200
    ]
    assert not failed, failed
    for name in REGIONS:
        responses.append(seat.get("poll", regions=name))
        responses.append(Client().get(table.url("guest_poll", token), {"regions": name}))
    return "".join(map(text_of, responses))
