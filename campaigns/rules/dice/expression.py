"""A dice expression as a value."""

from dataclasses import dataclass, field
from functools import lru_cache

from pydantic import GetCoreSchemaHandler
from pydantic_core import CoreSchema, core_schema

from campaigns.rules.dice.notation import read
from campaigns.rules.dice.pools import Pool, ways_of


@dataclass(frozen=True, slots=True, repr=False)
class Dice:
    """Holds what `Dice.parse` read. Two are equal when they read the same."""

    reading: str
    pools: tuple[Pool, ...] = field(compare=False)
    constant: int = field(compare=False)
    divisor: int = field(default=1, compare=False)

    @staticmethod
    @lru_cache(maxsize=1024)
    def parse(text: str) -> "Dice":
        """Reads what a person typed, or raises `BadDice`. A plain number is dice too."""
        reading = read(text)
        return Dice(reading.text, reading.pools, reading.constant, reading.divisor)

    def __str__(self) -> str:
        return self.reading

    def __repr__(self) -> str:
        return f"Dice.parse({self.reading!r})"

    @property
    def min(self) -> int:
        return (self.constant + sum(pool.min for pool in self.pools)) // self.divisor

    @property
    def max(self) -> int:
        return (self.constant + sum(pool.max for pool in self.pools)) // self.divisor

    @property
    def mean(self) -> float:
        return _mean(self)

    @property
    def sides(self) -> tuple[int, ...]:
        """Returns the sides of each die to throw, in the order written."""
        return tuple(pool.sides for pool in self.pools for _ in range(pool.count))

    @classmethod
    def __get_pydantic_core_schema__(
        cls, source: object, handler: GetCoreSchemaHandler
    ) -> CoreSchema:
        return core_schema.no_info_plain_validator_function(
            _validate,
            json_schema_input_schema=core_schema.str_schema(),
            serialization=core_schema.plain_serializer_function_ser_schema(
                _serialize, return_schema=core_schema.str_schema()
            ),
        )


@lru_cache(maxsize=1024)
def _mean(dice: Dice) -> float:
    """It is cached because exact fractions are slow, and a forecast asks at every choice."""
    if dice.divisor == 1:
        return float(dice.constant + sum(pool.mean for pool in dice.pools))
    ways = ways_of(dice.pools)
    least = dice.constant + sum(pool.min for pool in dice.pools)
    weighted = sum(total // dice.divisor * throws for total, throws in enumerate(ways, least))
    return weighted / sum(ways)


def _validate(value: object) -> Dice:
    if isinstance(value, Dice):
        return value
    if isinstance(value, str | int):
        return Dice.parse(str(value))
    raise ValueError("Dice are written as text, such as 2d6+1.")


def _serialize(dice: Dice) -> str:
    # Not str(): in a union, failing on anything else is what passes it on to the next member.
    return dice.reading
