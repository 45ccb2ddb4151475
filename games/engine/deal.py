"""The hands and the boneyard that a round starts from."""

from collections import Counter
from dataclasses import dataclass
from hashlib import sha256
from itertools import chain
from random import Random

from .errors import RulesError
from .rules import Rules
from .tiles import Tiles, opening_tile, write_tiles


@dataclass(frozen=True)
class Deal:
    hands: tuple[Tiles, ...]
    boneyard: Tiles

    @classmethod
    def shuffled(cls, rules: Rules, random: Random, round_number: int = 1) -> "Deal":
        tiles = list(rules.variant.tiles_dealt(rules, round_number))
        size = rules.hand_size
        random.shuffle(tiles)
        hands = tuple(tuple(tiles[seat * size : (seat + 1) * size]) for seat in rules.seats)
        return cls(hands, tuple(tiles[rules.players * size :]))

    @property
    def opening_seat(self) -> int:
        """The seat that holds the opening tile."""
        opening = opening_tile(self.hands)
        return next(seat for seat, hand in enumerate(self.hands) if opening in hand)

    def check(self, rules: Rules, round_number: int = 1) -> None:
        """Raise RulesError unless this is exactly the round's tiles, in hands of the right size."""
        tiles, size = rules.variant.tiles_dealt(rules, round_number), rules.hand_size
        if len(self.hands) != rules.players:
            raise RulesError(f"there are {len(self.hands)} hands for {rules.players} players")
        for seat, hand in enumerate(self.hands):
            if len(hand) != size:
                raise RulesError(f"seat {seat} has {len(hand)} tiles, not {size}")
        dealt = Counter(chain(*self.hands, self.boneyard))
        for tile, times in dealt.items():
            if tile not in tiles:
                raise RulesError(f"{tile} is not in the set")
            if times > 1:
                raise RulesError(f"{tile} is dealt more than once")
        if missing := [tile for tile in tiles if tile not in dealt]:
            raise RulesError(f"the deal lacks {write_tiles(missing)}")

    def sealed_text(self, salt: str) -> str:
        """The text that is hashed for the fingerprint: salt, hands and boneyard, joined by "|"."""
        return "|".join([salt, *map(write_tiles, (*self.hands, self.boneyard))])

    def fingerprint(self, salt: str) -> str:
        return sha256(self.sealed_text(salt).encode(errors="replace")).hexdigest()
