"""What an entry stores of its facts, with the columns by which the database can filter it."""

from collections.abc import Sequence
from typing import Any

from django.conf import settings
from django.utils import translation

from campaigns.journal.lines import WORDINGS, Line, Told, read_fact
from campaigns.rules.house_rules import HouseRules
from campaigns.rules.matching import words_in
from campaigns.rules.reader import Reader


def entry_columns(told: Sequence[Told], house_rules: HouseRules) -> dict[str, Any]:
    return {
        "facts": [item.stored for item in told],
        "public": any(item.readers is None for item in told),
        "readers": sorted({key for item in told for key in item.readers or ()}),
        "about": sorted({key for item in told for key in item.about}),
        "topics": sorted({item.topic.value for item in told}),
        "words": _vocabulary(told, house_rules) if told else "",
    }


def _vocabulary(told: Sequence[Told], house_rules: HouseRules) -> str:
    """Returns every word that anyone might read in an entry, secrets included.

    So it only rules entries out: a match is confirmed on the lines of the one who searches.
    """
    # Read back from storage, so that a fact which no page could load stops its own action.
    worded = [(WORDINGS[item.stored["kind"]].words, read_fact(item.stored)) for item in told]
    said: list[Line | str | None] = []
    for language, _ in settings.LANGUAGES:
        with translation.override(language):
            for is_gm in (True, False):
                reader = Reader(is_gm, language, house_rules)
                said += [words(fact, reader) for words, fact in worded]
    texts = {line.text if isinstance(line, Line) else str(line) for line in said if line}
    return " ".join(sorted(set(words_in(" ".join(texts)))))
