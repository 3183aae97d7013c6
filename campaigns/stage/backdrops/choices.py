"""The backdrops on offer, and the light in which the game's clock puts them."""

from enum import StrEnum

from django.db import models
from django.utils.translation import pgettext_lazy


class Backdrop(models.TextChoices):
    ROAD = "road", pgettext_lazy("backdrop", "Road")
    FOREST = "forest", pgettext_lazy("backdrop", "Forest")
    MARSH = "marsh", pgettext_lazy("backdrop", "Marsh")
    MOUNTAINS = "mountains", pgettext_lazy("backdrop", "Mountains")
    SHORE = "shore", pgettext_lazy("backdrop", "Shore")
    CAMP = "camp", pgettext_lazy("backdrop", "Camp")
    VILLAGE = "village", pgettext_lazy("backdrop", "Village")
    CASTLE = "castle", pgettext_lazy("backdrop", "Castle")
    RUINS = "ruins", pgettext_lazy("backdrop", "Ruins")
    INN = "inn", pgettext_lazy("backdrop", "Inn")
    CAVE = "cave", pgettext_lazy("backdrop", "Cave")
    CRYPT = "crypt", pgettext_lazy("backdrop", "Crypt")


class Light(StrEnum):
    DAWN = "dawn"
    DAY = "day"
    DUSK = "dusk"
    NIGHT = "night"


def light_at(clock: int) -> Light:
    """Returns the light at a minute of game time. Night is the hours at which the moon shows."""
    hour = clock // 60 % 24
    if not 6 <= hour < 21:
        return Light.NIGHT
    return Light.DAWN if hour < 8 else Light.DAY if hour < 18 else Light.DUSK
