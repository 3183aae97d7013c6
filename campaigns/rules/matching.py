"""Whether a text holds what someone typed into a search box."""

import re
from dataclasses import dataclass
from functools import cached_property

from campaigns.rules.names import fold, tidy

MAX_WORDS = 8
EXCERPT = 160

_WORD = re.compile(r"[^\W_]+")
_LATIN = str.maketrans(
    dict(zip("абвгдезийклмнопрстуфхыэ", "abvgdeziiklmnoprstufhie", strict=True))
    | {"ж": "zh", "ц": "ts", "ч": "ch", "ш": "sh", "щ": "shch", "ю": "iu", "я": "ia"}
    | {"ъ": "", "ь": "", "y": "i", "w": "v", "x": "ks"}
)


def words_in(text: str) -> list[str]:
    """Returns the folded words, without the stress marks that Russian names often carry."""
    return _WORD.findall(fold(text).replace("\u0301", ""))


def romanised(folded: str) -> str:
    """Returns a Latin spelling, so that «Мира» and "Mira" come out the same."""
    return folded.translate(_LATIN).replace("kh", "h")


def letters_of(name: str, text: str) -> str:
    """Returns every spelling in which a search might find this, for `Wanted.is_among`."""
    return " ".join(
        [fold(f"{name} {text}").replace("\u0301", ""), romanised(" ".join(words_in(name)))]
    )


@dataclass(frozen=True)
class Wanted:
    """Holds a search's words. All must be found, in any order, whole or within longer ones."""

    words: tuple[str, ...] = ()

    @staticmethod
    def typed(text: str) -> "Wanted":
        return Wanted(tuple(dict.fromkeys(words_in(text)))[:MAX_WORDS])

    def __bool__(self) -> bool:
        return bool(self.words)

    def found_in(self, text: str) -> bool:
        folded = fold(text).replace("\u0301", "")
        return all(word in folded for word in self.words)

    def is_among(self, letters: str) -> bool:
        """Says yes to all that is `found_in` or `sounds_like`, and to little else."""
        word, spelt = self._longest
        return word in letters or spelt in letters

    @cached_property
    def _longest(self) -> tuple[str, str]:
        word = max(self.words, key=len, default="")
        return word, romanised(word) or word

    def sounds_like(self, name: str) -> bool:
        spelt = romanised(" ".join(words_in(name)))
        return all((romanised(word) or word) in spelt for word in self.words)

    def excerpt(self, text: str) -> str:
        """Returns the stretch around the first word found, or else the opening."""
        text = tidy(text)
        folded = fold(text)
        first = min((folded.find(word) for word in self.words if word in folded), default=0)
        start = text.rfind(" ", 0, max(0, first - EXCERPT // 3)) + 1
        part = text[start : start + EXCERPT]
        if start + EXCERPT < len(text):
            part = (part.rpartition(" ")[0] or part) + "…"
        return f"…{part}" if start else part
