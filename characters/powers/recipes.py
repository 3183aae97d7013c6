"""The gallery of powers to start from, each under a plain wish."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path

from pydantic import TypeAdapter

from campaigns.library.kinds import written_in
from characters.rules.powers.power import Power

FILE = Path(__file__).with_name("recipes.yaml")


@dataclass(frozen=True, slots=True)
class Recipe:
    wish: str
    power: Power


@cache
def gallery(language: str) -> dict[str, Recipe]:
    return TypeAdapter(dict[str, Recipe]).validate_python(written_in(FILE, language))


def recipes(language: str) -> dict[str, Power]:
    return {key: recipe.power for key, recipe in gallery(language).items()}
