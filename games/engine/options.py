"""The Option class, and the options that several variants share."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import Generic, TypeVar

from .errors import RulesError

T = TypeVar("T")


@dataclass(frozen=True, eq=False)
class Option(Generic[T]):
    """A rule option: its name, its default and the values that it allows."""

    name: str
    default: T
    values: Collection[T]
    allowed: str  # The values in words, to complete "... must be".

    def check(self, value: object) -> None:
        if not any(is_same(value, allowed) for allowed in self.values if allowed == value):
            raise RulesError(f"{self.name} must be {self.allowed}", option=self.name)


def is_same(one: object, other: object) -> bool:
    # Types are compared too because, in Python, False == 0 and 100.0 == 100.
    return type(one) is type(other) and one == other


TARGET: Option[int | None] = Option(
    "target", 100, (None, *range(25, 501)), "a whole number from 25 to 500, or null"
)
RESERVE = Option("reserve", 0, (0, 2), "0 or 2")
OPENING = Option("opening", "any", ("any", "highest"), "any or highest")
TEAMS = Option("teams", False, (False, True), "true or false")
SET = Option("set", 6, (6, 9), "6 or 9")
HAND: Option[int | None] = Option(
    "hand", None, (None, *range(5, 16)), "a whole number from 5 to 15, or null"
)
LEAD = Option("lead", "winner", ("winner", "rotate"), "winner or rotate")
COUNT = Option("count", "opponents", ("opponents", "all"), "opponents or all")
BLOCKED = Option(
    "blocked",
    "difference",
    ("difference", "side", "hand", "blocker"),
    "difference, side, hand or blocker",
)
BONUSES = Option(
    "bonuses", "none", ("none", "puerto-rico", "dominican"), "none, puerto-rico or dominican"
)
TALLY = Option(
    "tally", "pips", ("pips", "first-to-six", "six-love"), "pips, first-to-six or six-love"
)
DIRECTION = Option(
    "direction", "clockwise", ("clockwise", "anticlockwise"), "clockwise or anticlockwise"
)
