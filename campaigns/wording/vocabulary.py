"""The words by which the database narrows a search of the journal."""

from django.conf import settings
from django.utils import translation

from campaigns.rules.house_rules import HouseRules
from campaigns.rules.matching import words_in
from campaigns.rules.reader import Reader
from campaigns.rules.stored import Stored
from campaigns.wording.lines import WORDINGS, Line, read_fact


def vocabulary(facts: list[Stored], house_rules: HouseRules) -> str:
    """Every word that anyone might read in an entry, secrets included.

    So it only rules entries out: a match is confirmed on the lines of the one who searches.
    """
    worded = [(WORDINGS[stored["kind"]].words, read_fact(stored)) for stored in facts]
    said: set[Line | str | None] = set()
    for language, _ in settings.LANGUAGES if worded else ():
        with translation.override(language):
            for is_gm in (True, False):
                reader = Reader(is_gm, language, house_rules)
                said.update(words(fact, reader) for words, fact in worded)
    texts = (line.text if isinstance(line, Line) else str(line) for line in said if line)
    return " ".join(sorted(set(words_in(" ".join(texts)))))
