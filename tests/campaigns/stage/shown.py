"""Handouts, for tests that are not about making them."""

from campaigns.stage.models import Showing
from tests.characters.heroes import photo


def showing(table, name="The map", *, readers=(), **fields):
    """Shows a picture to everyone, unless `readers` lists the seats."""
    sent = {"picture": photo(), "readers": [seat.member.key for seat in readers], **fields}
    answer = table.gm.post("show_new", name=name, **sent)
    assert answer.status_code == 200, answer.text
    return Showing.objects.latest("pk")


def handout(table, *args, **fields):
    return showing(table, *args, **fields).handout.key
