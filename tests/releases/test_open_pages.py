"""Pages that were left open across an upgrade."""

import re

import pytest


@pytest.mark.parametrize(
    ("follows", "is_browser", "is_patched"),
    [((), True, True), (("role",), True, False), ((), False, False)],
)
def test_only_a_page_of_the_first_release_is_patched(
    table, live, listen, follows, is_browser, is_patched
):
    origin = live.url if is_browser else None
    link = table.url("guest_poll", table.watching_link().token)

    phone = listen(table.owner, "journal", *follows, origin=origin).regions["journal"]
    tv = listen(None, "fight_tv", *follows, url=link, origin=origin).regions["fight_tv"]

    assert ("shared.css" in phone, "refresh" in tv) == (is_patched, is_patched)
    assert "refresh" not in phone


def test_the_mark_by_which_a_page_reloads_changes_with_the_styles(table, client, settings):
    token = table.watching_link().token

    def mark():
        polled = client.get(table.url("guest_poll", token), {"regions": "role"})
        return polled.json()["regions"]["role"]

    drawn_with = mark()
    assert re.findall('data-region="role".*?>(.*?)<', client.get(f"/tv/{token}/").text) == [
        drawn_with
    ]
    settings.STATIC_URL = "/static/next/"

    assert mark() != drawn_with
