"""A player's rating at puzzles, and the choice of a puzzle to suit it."""

from collections.abc import Collection
from heapq import nsmallest
from random import Random
from typing import NamedTuple

from openskill.models import BradleyTerryFull

from .library import Puzzle, puzzles

# As in chess, a lead of 400 is odds of about ten to one. `tau` keeps a rating free to move.
_MODEL = BradleyTerryFull(beta=120, tau=12)
PUZZLE_DOUBT = 100  # A puzzle's difficulty is only the computer's estimate.
EASIER = 100  # Puzzles are set this far below the rating, so that most are solved.
NEAREST = 12  # The next is one of so many, so that games and themes vary.


class Rating(NamedTuple):
    """An estimate of skill, and its standard deviation. The defaults are a newcomer's."""

    skill: float = 1000
    doubt: float = 200

    def after(self, difficulty: int, *, solved: bool) -> "Rating":
        player, puzzle = _MODEL.rating(*self), _MODEL.rating(difficulty, PUZZLE_DOUBT)
        [rated], _ = _MODEL.rate([[player], [puzzle]], scores=[int(solved), int(not solved)])
        return Rating(rated.mu, rated.sigma)


def next_puzzle(rating: Rating, tried: Collection[str], player: int | None) -> Puzzle | None:
    """An untried puzzle, which stays the same until it is tried. None if there is none left."""
    untried = (each for each in puzzles().values() if each.id not in tried)
    near = nsmallest(NEAREST, untried, key=lambda p: abs(p.difficulty + EASIER - rating.skill))
    return Random(f"{player} {len(tried)}").choice(near) if near else None
