"""Hard: tries each play on many deals that agree with its view, and takes the best on average."""

from collections.abc import Callable, Iterator
from itertools import islice
from math import sqrt
from operator import mul, sub
from random import Random

from games.engine import Grid, Play, View

from .choices import moves, seat_to_act
from .knowledge import Knowledge
from .model import Move, World, play_out
from .sampling import Dealer
from .stakes import Stakes

PLAY_OUTS_ON_LINE = 1600
PLAY_OUTS_ON_GRID = 500
BATCH = 16  # Deals between looks at which plays are hopeless.
HOPELESS = 2.3  # Standard errors behind the best.

Judge = Callable[[World, Move], float]


def hard(view: View, random: Random) -> Play:
    seat, knowledge, stakes = seat_to_act(view), Knowledge(view), Stakes(view)

    def judge(world: World, move: Move) -> float:
        return stakes.worth(*play_out(world, seat, move, knowledge.unlaid, knowledge.lacks))

    budget = PLAY_OUTS_ON_GRID if isinstance(view.board, Grid) else PLAY_OUTS_ON_LINE
    return _race(moves(view), Dealer(view, knowledge, random).worlds(), judge, budget)


def _race(options: dict[Play, Move], worlds: Iterator[World], judge: Judge, budget: int) -> Play:
    """Judge all plays on the same deals, so that luck cancels, until one is left or work is up."""
    results: dict[Play, list[float]] = {play: [] for play in options}
    while True:
        batch = list(islice(worlds, BATCH))
        for play, worths in results.items():
            move = options[play]
            worths += [judge(world, move) for world in batch]
        budget -= BATCH * len(results)
        best = max(results, key=lambda play: sum(results[play]))
        results = {
            play: worths
            for play, worths in results.items()
            if play == best or not _is_hopeless(worths, results[best])
        }
        if len(results) == 1 or budget <= 0:
            return best


def _is_hopeless(worths: list[float], best: list[float]) -> bool:
    gaps: list[float] = list(map(sub, best, worths))
    deals, total = len(gaps), sum(gaps)
    scatter = max(sum(map(mul, gaps, gaps)) - total * total / deals, 0)
    return total > HOPELESS * sqrt(scatter) * (1 + BATCH / deals / 2)
