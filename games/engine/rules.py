"""What a game is played under: a variant, a number of players, and that variant's options."""

import reprlib
from collections.abc import Mapping
from typing import Any, TypeVar

from .errors import Objection, RulesError
from .options import DIRECTION, TALLY, TARGET, TEAMS, Option, is_same
from .scoring.tally import MARKS
from .sides import Side, side_of
from .variants import VARIANTS, Unknown, Variant, every_option

T = TypeVar("T")


class Rules:
    """Immutable. Raises RulesError for anything that the variant does not allow."""

    def __init__(self, players: int = 2, variant: str = "draw", **options: Any) -> None:
        if type(variant) is not str or variant not in VARIANTS:
            raise RulesError(f"variant must be one of {', '.join(VARIANTS)}", option="variant")
        self._set(players, VARIANTS[variant], _checked(VARIANTS[variant], options))
        self.variant.check(self)

    @classmethod
    def read(cls, players: int, options: object) -> "Rules":
        """From what `options()` wrote, or from anything else that a file or a row may hold."""
        if not isinstance(options, dict):
            raise RulesError("must be an object")
        known = {"variant", *every_option()}
        if unknown := [name for name in options if name not in known]:
            raise RulesError(f"unknown option {reprlib.repr(unknown[0])}")
        return cls(players, **options)

    @classmethod
    def unknown(cls, players: int, teams: bool) -> "Rules":
        """For a stored game whose options cannot be read. It has seats and sides, but no deal."""
        rules = cls.__new__(cls)
        rules._set(players, Unknown(), {TEAMS.name: teams})
        return rules

    def _set(self, players: int, variant: Variant, options: Mapping[str, Any]) -> None:
        self.players, self.variant, self._options = players, variant, options
        self.seats = range(players)
        # Under a tally, how many rounds win the game; None where the score is in points.
        self.marks = None if self[TALLY] == "pips" else MARKS
        self.target: int | None = self.marks or options.get(TARGET.name)
        self.teams = self[TEAMS]
        self.sides: tuple[Side, ...] = tuple(dict.fromkeys(map(self.side_of, self.seats)))
        self.tile_set = variant.tile_set(self)
        self._key = (players, variant.name, *options.values())

    def __getitem__(self, option: Option[T]) -> T:
        return self._options.get(option.name, option.default)  # type: ignore[no-any-return]

    def options(self) -> dict[str, Any]:
        """The variant and each option that it takes, as a record writes them."""
        return {"variant": self.variant.name, **self._options}

    @property
    def known(self) -> bool:
        return not isinstance(self.variant, Unknown)

    @property
    def hand_size(self) -> int:
        return self.variant.hand_size(self)

    @property
    def rounds(self) -> int | None:
        """How many rounds the game has; None in a variant that is played to a target."""
        return self.variant.rounds(self)

    @property
    def clockwise(self) -> bool:
        """Which way round the table the seats are drawn. Play always goes by their numbers."""
        return self[DIRECTION] == "clockwise"

    def side_of(self, seat: int) -> Side:
        return side_of(seat, self.teams)

    def side_number(self, seat: int) -> int:
        """Where the seat's side stands in `sides`."""
        return self.side_of(seat)[0]

    def partner_of(self, seat: int) -> int | None:
        return next((other for other in self.side_of(seat) if other != seat), None)

    def seat_after(self, seat: int) -> int:
        return (seat + 1) % self.players

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Rules) and self._key == other._key

    def __hash__(self) -> int:
        return hash(self._key)

    def __repr__(self) -> str:
        return f"Rules({self.players}, **{self.options()})"

    def __reduce__(self) -> tuple[Any, ...]:
        # A worker process must get its own copies of the variant and the tile set.
        return Rules.read, (self.players, self.options())


def _checked(variant: Variant, given: Mapping[str, Any]) -> dict[str, Any]:
    """A value for each option that the variant takes. Any other may only be given its default."""
    taken = {option.name: option for option in variant.options}
    for name, value in given.items():
        if name in taken:
            taken[name].check(value)
        elif not ((other := every_option().get(name)) and is_same(value, other.default)):
            raise RulesError(
                f"{name} is not an option of {variant.name}", Objection.NOT_TAKEN, name
            )
    return {name: given.get(name, option.default) for name, option in taken.items()}
