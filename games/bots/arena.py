"""Playing two levels against each other on mirrored deals, and summing up how it went."""

from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from math import ceil, sqrt
from multiprocessing import get_context
from random import Random
from statistics import NormalDist, fmean
from time import process_time
from typing import NamedTuple

from games.engine import Action, Deal, Play, Position, Rules, View

from .levels import LEVELS, choose

YARDSTICK = "heaviest"
ENTRANTS = (*LEVELS, YARDSTICK)


def heaviest(view: View, random: Random) -> Action:
    """The yardstick bot: it lays the legal tile with most pips, and breaks ties at random."""
    actions = list(view.choices)
    random.shuffle(actions)
    return max(actions, key=lambda action: action.tile.pips if isinstance(action, Play) else 0)


class ArenaGame(NamedTuple):
    """One game, from the challenger's side."""

    won: bool
    seconds: tuple[list[float], list[float]]  # For each choice: the challenger's, the holder's.


@dataclass(frozen=True)
class Contest:
    """A series of games in which `challenger` plays one side and `holder` all the others."""

    challenger: str
    holder: str
    rules: Rules
    seed: int = 0

    def results(self, games: int) -> Iterator[ArenaGame]:
        """Play on every core. The results do not depend on how many there are."""
        pool = ProcessPoolExecutor(mp_context=get_context("spawn"))
        try:
            yield from pool.map(self.play, range(games))
        finally:
            pool.shutdown(cancel_futures=True)

    def play(self, game: int) -> ArenaGame:
        """Play one game. Consecutive games share deals, so that the challenger plays every side."""
        series, side = divmod(game, len(self.rules.sides))
        deals, luck = Random(f"deals {self.seed} {series}"), Random(f"luck {self.seed} {game}")
        seats = self.rules.sides[side]
        seconds: tuple[list[float], list[float]] = ([], [])
        now = Position.dealt(self.rules, Deal.shuffled(self.rules, deals))
        while now.winners is None:
            if now.turn is None:
                now = now.next_round(Deal.shuffled(self.rules, deals, now.start.number + 1))
            elif now.turn in seats:
                now = now.apply(_timed(self.challenger, now.view(now.turn), luck, seconds[0]))
            else:
                now = now.apply(_timed(self.holder, now.view(now.turn), luck, seconds[1]))
        return ArenaGame(now.winners == seats, seconds)


def _timed(entrant: str, view: View, random: Random, seconds: list[float]) -> Action:
    """Choose the entrant's action, and add its CPU time to `seconds` unless it was forced."""
    first, *others = view.choices
    if not others:
        return first
    start = process_time()
    action = heaviest(view, random) if entrant == YARDSTICK else choose(view, entrant, random)
    seconds.append(process_time() - start)
    return action


def interval(won: int, games: int) -> tuple[float, float]:
    """Wilson's 95% interval for the share of games won."""
    z = NormalDist().inv_cdf(0.975)
    middle, reach = won + z * z / 2, z * sqrt(won * (games - won) / games + z * z / 4)
    return max((middle - reach) / (games + z * z), 0), min((middle + reach) / (games + z * z), 1)


class Timing(NamedTuple):
    """How long a level took over its choices, in CPU time."""

    choices: int
    mean_ms: float
    p95_ms: float

    @classmethod
    def of(cls, seconds: Sequence[float]) -> "Timing":
        if not seconds:
            return cls(0, 0, 0)
        p95 = sorted(seconds)[ceil(0.95 * len(seconds)) - 1]
        return cls(len(seconds), round(1000 * fmean(seconds), 3), round(1000 * p95, 3))
