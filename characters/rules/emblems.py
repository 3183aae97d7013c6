"""Which emblem suits a creature, going by the words of its name and by its tags."""

import re
from functools import lru_cache

from campaigns.rules.names import fold
from characters.rules.powers.results import Tag
from characters.rules.powers.tags import tag_keys
from characters.rules.sheet import Listing

UNKNOWN_KIND = "claws"

# Each emblem with the words that call for it. `*` stands for any ending. The first emblem that
# fits wins, so kinds come before callings: a goblin chief is a goblin, and a giant rat a rat.
_WORDS = {
    "claws": "",
}
EMBLEMS = tuple(_WORDS)
_BY_TAG: dict[str, str] = {}
_PATTERNS = {
    emblem: re.compile(rf"\b(?:{'|'.join(words.split())})s?\b".replace("*", r"\w*"))
    for emblem, words in _WORDS.items()
    if words
}


def emblem_of(name: str, listing: Listing) -> str:
    """Returns the chosen emblem, or else goes by the name, the entry's key and the tags in turn."""
    if listing.emblem in _WORDS:
        return listing.emblem
    if named := _named(name) or (listing.origin and _named(listing.origin.key)):
        return named
    tags = tag_keys(one.tag for one in listing.mechanics if isinstance(one, Tag))
    return next((emblem for tag, emblem in _BY_TAG.items() if tag in tags), UNKNOWN_KIND)


@lru_cache(maxsize=2048)
def _named(name: str) -> str | None:
    folded = fold(name)
    return next((emblem for emblem, words in _PATTERNS.items() if words.search(folded)), None)
