"""Finding the spells that a wish is most like, by the beginnings of their words."""

import re
from collections import Counter
from collections.abc import Mapping
from math import log

from campaigns.rules.names import Key, fold

# Beginnings stand in for stems, which suits English and Russian alike. A longer one weighs more.
BEGINNINGS = {3: 0.3, 4: 1.0, 5: 0.7}
NAME_WEIGHT = 2
# Of the best score: below it a match is likely chance.
CUT_OFF = 0.25
COMMON = frozenset(
    """
    about all and any are but can cast caster for from has have into its let like make makes not
    one someone something spell target than that the their them then there they this want was what
    when which who will wish with would you
    без был было быть вам вас весь все всех где для его если еще заклинание заклинатель или как
    когда кого кто меня мне может можно нас она они оно под при себе себя так там тот уже хочу цели
    цель чем что чтобы это
    """.split()  # noqa: SIM905
)


def most_like(wish: str, spells: Mapping[Key, tuple[str, str]], most: int = 5) -> list[Key]:
    """Returns the closest spells first. Each is given as its name and the rest of its text."""
    wanted = _beginnings(wish)
    named = {key: _beginnings(name) & wanted for key, (name, _) in spells.items()}
    shared = {key: named[key] | (_beginnings(text) & wanted) for key, (_, text) in spells.items()}
    spread = Counter(part for parts in shared.values() for part in parts)
    scores = {
        key: sum(
            BEGINNINGS[len(part)]
            * log(1 + len(spells) / spread[part])
            * (NAME_WEIGHT if part in named[key] else 1)
            for part in sorted(parts)
        )
        for key, parts in shared.items()
        if named[key] or any(len(part) > min(BEGINNINGS) for part in parts)
    }
    least = CUT_OFF * max(scores.values(), default=0)
    return sorted((key for key in scores if scores[key] >= least), key=lambda k: -scores[k])[:most]


def _beginnings(text: str) -> set[str]:
    words = (word for word in re.findall(r"[^\W\d_]+", fold(text)) if word not in COMMON)
    return {word[:size] for word in words for size in BEGINNINGS if len(word) >= size}
