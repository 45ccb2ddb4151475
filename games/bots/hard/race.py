"""Hard: tries each play on many deals that agree with its view, and takes the best on average."""

from contextlib import suppress
from math import sqrt
from operator import mul, sub
from random import Random
from typing import NamedTuple

from games.bots.choices import moves, seat_to_act
from games.bots.knowledge import Knowledge
from games.bots.masks import mask_of
from games.engine import Grid, Play, View

from .model import Move, play_out, style_of
from .reading import Reader
from .sampling import Dealer
from .solver import Solver, TooDeep
from .stakes import Stakes

SOLVER_MOVES = 6000
BATCH = 16  # Deals between looks at which plays are hopeless.
HOPELESS = 2.0  # Standard errors behind the best.


class Effort(NamedTuple):
    play_outs: int
    horizon: int  # The most tiles laid in a play-out.
    shortlist: int  # How many plays are tried, of those that look best at a glance.
    glance: float  # The say that the glance keeps, so that a few lucky deals do not overturn it.


ON_LINE = Effort(play_outs=1400, horizon=28, shortlist=8, glance=0.04)
ON_GRID = Effort(play_outs=200, horizon=8, shortlist=4, glance=0.3)


def hard(view: View, random: Random) -> Play:
    knowledge, options = Knowledge(view), moves(view)
    if view.rules.players == 2 and not view.boneyard_size:
        with suppress(TooDeep):
            return _solve(view, knowledge, options)
    return _Race(view, knowledge, options, random).winner()


def _solve(view: View, knowledge: Knowledge, options: dict[Play, Move]) -> Play:
    seat, own, other = seat_to_act(view), mask_of(view.hand), knowledge.unseen
    hands = (other, own) if seat else (own, other)
    solver = Solver(seat, Stakes(view), SOLVER_MOVES)
    return max(options, key=lambda play: solver.worth(hands, options[play]))


class _Race:
    """Plays are tried on the same deals, so that luck cancels, and drop out as they fall behind."""

    def __init__(
        self, view: View, knowledge: Knowledge, options: dict[Play, Move], random: Random
    ) -> None:
        self._seat, self._knowledge, self._options = seat_to_act(view), knowledge, options
        self._dealer = Dealer(view, knowledge, random)
        self._reader, self._stakes = Reader(view, knowledge), Stakes(view)
        self._effort = ON_GRID if isinstance(view.board, Grid) else ON_LINE
        self._merits = _merits(view, knowledge, options)
        ranked = sorted(options, key=self._merits.__getitem__, reverse=True)
        self._worths: dict[Play, list[float]] = {
            play: [] for play in ranked[: self._effort.shortlist]
        }
        self._weight = 0.0

    def winner(self) -> Play:
        budget = self._effort.play_outs
        while True:
            for _ in range(BATCH):
                self._try_a_deal()
            # Dealing and reading cost about as much as a play-out.
            budget -= BATCH * (len(self._worths) + 1)
            best = max(self._worths, key=self._standing)
            self._worths = {
                play: worths
                for play, worths in self._worths.items()
                if play == best or not _is_hopeless(worths, self._worths[best])
            }
            if len(self._worths) == 1 or budget <= 0:
                return best

    def _standing(self, play: Play) -> float:
        worths = self._worths[play]
        return sum(worths) + self._effort.glance * self._merits[play] * self._weight / len(worths)

    def _try_a_deal(self) -> None:
        taken, world = self._dealer.deal()
        weight = self._reader.likelihood(taken)
        self._weight += weight
        unlaid, lacks, horizon = self._knowledge.unlaid, self._knowledge.lacks, self._effort.horizon
        for play, worths in self._worths.items():
            finish = play_out(world, self._seat, self._options[play], unlaid, lacks, horizon)
            worths.append(weight * self._stakes.worth(*finish))


def _merits(view: View, knowledge: Knowledge, options: dict[Play, Move]) -> dict[Play, float]:
    style, hand = style_of(view.rules), mask_of(view.hand)
    feared = knowledge.unseen & ~knowledge.lacks[(seat_to_act(view) + 1) % view.rules.players]
    return {
        play: style.merit(play.tile, layout.fits, points, hand ^ tile, feared)
        for play, (tile, layout, points) in options.items()
    }


def _is_hopeless(worths: list[float], best: list[float]) -> bool:
    gaps: list[float] = list(map(sub, best, worths))
    deals, total = len(gaps), sum(gaps)
    scatter = max(sum(map(mul, gaps, gaps)) - total * total / deals, 0)
    # The scatter of a few deals is itself unsure, so the first looks ask for a wider gap.
    return total > HOPELESS * sqrt(scatter) * (1 + BATCH / deals / 2)
