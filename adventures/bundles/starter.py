"""The starter adventure."""

from functools import cache

from adventures.bundles.bundle import Bundle
from adventures.kinds import STARTER
from campaigns.library.kinds import written_in


@cache
def starter_adventure(language: str) -> Bundle:
    (adventure,) = written_in(STARTER / "pages.yaml", language)
    cast = written_in(STARTER / "cast.yaml", language)
    return Bundle.model_validate({"adventure": adventure, **cast})


def starter_name(language: str) -> str:
    return starter_adventure(language).own_pages[0].name
