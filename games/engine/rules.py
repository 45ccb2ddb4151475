"""What a game is played under: a variant, a number of players, and that variant's options."""

import reprlib
from collections.abc import Mapping
from typing import Any

from .errors import Objection, RulesError
from .options import TEAMS, is_same
from .rule_options import RuleOptions
from .variants import VARIANTS, Unknown, Variant, every_option


class Rules(RuleOptions):
    """A variant with its players and options.

    It is immutable, and raises RulesError if they are invalid.
    """

    def __init__(self, players: int = 2, variant: str = "draw", **options: Any) -> None:
        if type(variant) is not str or variant not in VARIANTS:
            raise RulesError(f"variant must be one of {', '.join(VARIANTS)}", option="variant")
        self._set(players, VARIANTS[variant], _checked(VARIANTS[variant], options))
        self.variant.check(self)

    @classmethod
    def read(cls, players: int, options: object) -> "Rules":
        """Build rules from untrusted JSON in the shape of `options()`. Raises RulesError."""
        if not isinstance(options, dict):
            raise RulesError("must be an object")
        known = {"variant", *every_option()}
        if unknown := [name for name in options if name not in known]:
            raise RulesError(f"unknown option {reprlib.repr(unknown[0])}")
        return cls(players, **options)

    @classmethod
    def unknown(cls, players: int, teams: bool) -> "Rules":
        """Placeholder rules for a stored game with damaged options. They cannot be dealt."""
        rules = cls.__new__(cls)
        rules._set(players, Unknown(), {TEAMS.name: teams})
        return rules

    def _set(self, players: int, variant: Variant, options: Mapping[str, Any]) -> None:
        RuleOptions.__init__(self, players, options)
        self.variant, self.tile_set = variant, variant.tile_set(self)
        self._key = (players, variant.name, *options.values())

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
    return {name: given.get(name, variant.default_of(option)) for name, option in taken.items()}
