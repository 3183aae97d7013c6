"""Pages of the world, for tests that are not about writing them."""

from campaigns.world import actions as world
from campaigns.world.models import Illustration, PageKind
from tests.characters.heroes import photo


def page(table, name="Ravenford", *, kind=PageKind.PLACE, readers=None, **parts):
    """Revealed to everyone, unless `readers` lists the seats."""
    key = table.gm.does(world.write_page, kind, name, **parts).result
    table.gm.does(world.reveal_page, key, readers and [seat.member.key for seat in readers])
    return key


def picture(table, page, **fields):
    table.gm.post("add_illustration", page, picture=photo(), **fields)
    return Illustration.objects.latest("pk").key


def adventure(table, name="The barrow", **parts):
    return table.gm.does(world.write_page, PageKind.ADVENTURE, name, **parts).result


def scene(table, parent, name="Entrance", *, kind=PageKind.SCENE, **parts):
    return table.gm.does(world.write_page, kind, name, parent=parent, **parts).result
