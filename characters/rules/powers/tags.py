"""Tags: words on creatures, characters, weapons and effects, which powers can ask about."""

from collections.abc import Iterable
from functools import lru_cache

from campaigns.rules.names import fold

LIVING, MAGIC, LIGHT = "living", "magic", "light source"
_LIFELESS = frozenset({"undead", "construct"})

# The usual tags match in both languages at once. The first Russian word is the one suggested.
USUAL_TAGS = {
    "undead": ("нежить",),
    "spirit": ("нечисть", "дух", "evil spirit"),
    "construct": ("истукан", "конструкт", "голем"),
    "beast": ("зверь", "животное", "animal"),
    "person": ("человек", "гуманоид", "humanoid"),
    "giant": ("великан",),
    "dragon": ("дракон", "змей"),
    "plant": ("растение",),
    LIVING: ("живое", "живой", "живая", "живые"),
    "silver": ("серебро", "серебряный"),
    MAGIC: ("магия", "магический", "magical"),
    "poison": ("яд",),
    "disease": ("болезнь",),
    "sleep": ("сон",),
    "fear": ("страх",),
    "charm": ("очарование", "приворот"),
    "paralysis": ("паралич",),
    "stone": ("камень", "окаменение"),
    "curse": ("проклятие",),
    "fire": ("огонь",),
    "cold": ("холод",),
    LIGHT: ("источник света",),
}
_USUAL = {fold(word): tag for tag, words in USUAL_TAGS.items() for word in words}


@lru_cache(maxsize=1024)
def tag_key(tag: str) -> str:
    """Returns the form in which tags are compared."""
    folded = fold(tag)
    return _USUAL.get(folded, folded)


def with_living(tags: Iterable[str]) -> frozenset[str]:
    """Returns the tags of a body. Whoever is not undead or a construct is living."""
    own = tag_keys(tags)
    return own if own & _LIFELESS else own | {LIVING}


def listed(names: str) -> list[str]:
    """Returns the names that commas set apart, any one of which will do."""
    return [name.strip() for name in names.split(",") if name.strip()] or [names]


def tag_keys(tags: Iterable[str]) -> frozenset[str]:
    return frozenset(tag_key(tag) for several in tags for tag in listed(several))
