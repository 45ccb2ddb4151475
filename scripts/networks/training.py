"""Training a network by policy gradient: it plays, and does more of what turned out well.

A second network, the critic, sees every hand and says how each turn stood, which takes much of the
luck out of the result. It is thrown away afterwards.
"""

from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple, Protocol

import numpy as np
from numba import njit

from .compiling import Column, compiled, entry

HIDDEN = 64, 32
CHOICES = 4096  # For each step of learning.
MOST_MOVES = 64
RATE = 0.006
TRACE = 0.75  # The share of a choice's result that comes from later turns than the next.
CURIOSITY = 0.02  # The reward for an uncertain choice, in standard deviations of a result.


Layers = tuple[np.ndarray, ...]


class Log(NamedTuple):
    """The choices that the network made in some games. Compiled code fills it in."""

    features: Column  # A row for each move that it could have made.
    truths: Column  # A row for each choice, for the critic.
    moves: Column  # How many each choice had.
    chosen: Column
    sides: Column  # 1 or -1, for the side that chose.
    results: Column  # At a game's last choice, 1 if side 1 won and -1 if not. Otherwise 0.

    @classmethod
    def empty(cls) -> "Log":
        most, kinds = 4 * CHOICES, (np.int64, np.int64, np.float32, np.float32)
        rows = (Column.with_room_for(1000 * most, np.float32) for _ in range(2))
        return cls(*rows, *(Column.with_room_for(most, kind) for kind in kinds))


class Player(NamedTuple):
    """The network, as compiled games use it."""

    layers: Layers
    units: Layers  # Room for each layer's values.
    log: Log
    whim: float  # At 1 it chooses by its odds, and at 0 always the move with the best score.

    @classmethod
    def of(cls, layers: Layers, whim: float) -> "Player":
        units = tuple(np.zeros((MOST_MOVES, layer.shape[1]), np.float32) for layer in layers)
        return cls(layers, units, Log.empty(), whim)


class Games(Protocol):
    """A kind of game that a network can learn."""

    widths: tuple[int, int]  # Of the network's rows, and of the critic's.

    def play(self, player: Player, choices: int) -> None:
        """Play whole games, until the player's log has at least so many choices."""


@entry
def seed_games(seed):
    np.random.seed(seed)


@compiled
def shuffle(deck):
    for place in range(1, len(deck)):
        other = int(np.random.random() * (place + 1))
        deck[place], deck[other] = deck[other], deck[place]


@compiled
def choose(player, moves, side):
    """Choose among the moves last described in the log, and note the choice."""
    log, width = player.log, len(player.layers[0])
    start = np.int64(log.features.size[0]) - moves * width
    rows = log.features.values[start : start + moves * width].reshape(moves, width)
    for depth in range(len(player.layers)):
        if depth:
            for move in range(moves):
                for unit in range(rows.shape[1]):
                    rows[move, unit] = max(rows[move, unit], np.float32(0))
        _multiply(rows, player.layers[depth], player.units[depth][:moves])
        rows = player.units[depth][:moves]
    best, chosen = -1e9, 0
    for move in range(moves):
        score = rows[move, 0] + player.whim * np.random.gumbel(0.0, 1.0)
        if score > best:
            best, chosen = score, move
    log.moves.append(moves)
    log.chosen.append(chosen)
    log.sides.append(side)
    log.results.append(0.0)
    return chosen


@njit(_nrt=True)
def _multiply(rows, layer, product):
    np.dot(rows, layer, product)


@compiled
def note_result(log, result):
    """Note the end of a game, unless the network had no choice in it."""
    last = np.int64(log.results.size[0]) - 1
    if last >= 0 and not log.results.values[last]:
        log.results.values[last] = result


class Optimiser:
    """Adam for one layer, along the principal axes of its recent gradients."""

    def __init__(self, weights: np.ndarray) -> None:
        self._weights, self._steps = weights, 0
        self._mean, self._square = np.zeros_like(weights), np.zeros_like(weights)
        self._spreads = [np.zeros((size, size), np.float32) for size in weights.shape]

    def ascend(self, gradient: np.ndarray, rate: float) -> None:
        # Without this, the sums for a unit that never fires fade to numbers that are slow to use.
        gradient += 1e-6
        for spread, side in zip(self._spreads, (gradient, gradient.T), strict=True):
            spread += 0.01 * (side @ side.T - spread)
        if self._steps < 20 or self._steps % 20 == 0:
            self._axes = [np.linalg.eigh(spread)[1] for spread in self._spreads]
        self._steps += 1
        left, right = self._axes
        self._mean += 0.1 * (gradient - self._mean)
        self._square += max(0.01, 1 / self._steps) * (
            (left.T @ gradient @ right) ** 2 - self._square
        )
        size = np.sqrt(self._square)
        step = left.T @ self._mean @ right / (size + 1e-3 * size.mean() + 1e-12)
        self._weights += rate * (left @ step.clip(-1, 1) @ right.T - 0.01 * self._weights)


class Learner:
    """A network that can be trained."""

    def __init__(self, inputs: int, random: np.random.Generator) -> None:
        self.layers: Layers = tuple(
            random.normal(0, (1.5 / size) ** 0.5 if units > 1 else 0.01, (size, units)).astype("f")
            for size, units in pairwise((inputs, *HIDDEN, 1))
        )
        self._optimisers = list(map(Optimiser, self.layers))

    def scores(self, rows: np.ndarray) -> np.ndarray:
        self._inputs = [rows]
        for layer in self.layers[:-1]:
            units = self._inputs[-1] @ layer
            self._inputs.append(np.maximum(units, 0, out=units))
        return (self._inputs[-1] @ self.layers[-1])[:, 0]

    def push(self, pushes: np.ndarray, rate: float) -> None:
        """Move each of the last scores in the direction of its push."""
        slope = pushes.astype("f")[:, None]
        for depth in reversed(range(len(self.layers))):
            gradient = self._inputs[depth].T @ slope
            if depth:
                slope = np.dot(slope, self.layers[depth].T)
                slope *= self._inputs[depth] > 0
            self._optimisers[depth].ascend(gradient, rate)


def train(games: Games, steps: int, seed: int) -> Iterator[Layers]:
    """Yield the network after each step."""
    seed_games(seed)
    random = np.random.default_rng(seed)
    learner, critic = (Learner(width, random) for width in games.widths)
    player = Player.of(learner.layers, whim=1.0)
    for step in range(steps):
        games.play(player, CHOICES)
        features, truths, moves, chosen, sides, results = (each.take() for each in player.log)
        rate = RATE * min(1, 1.5 * (1 - step / steps))
        gains = _gains(critic.scores(truths.reshape(len(moves), -1)), sides, results)
        critic.push(gains, rate)
        scores = learner.scores(features.reshape(moves.sum(), -1))
        learner.push(_pushes(scores, moves, chosen, gains / gains.std()), rate)
        yield learner.layers


@njit
def _gains(hopes, sides, results):
    """How much better each choice turned out for its side than the critic had hoped."""
    gains, later = np.empty(len(hopes)), 0.0
    for choice in range(len(hopes) - 1, -1, -1):
        later = results[choice] or later
        gains[choice] = sides[choice] * later - hopes[choice]
        later = TRACE * later + (1 - TRACE) * sides[choice] * hopes[choice]
    return gains


@njit
def _pushes(scores, moves, chosen, gains):
    """The slope of the expected gain, and of the reward for uncertainty, by each move's score."""
    pushes, start = np.empty(len(scores)), 0
    for choice in range(len(moves)):
        stop = start + moves[choice]
        top, total, mean = max(scores[start:stop]), 0.0, 0.0
        for move in range(start, stop):
            pushes[move] = np.exp(scores[move] - top)
            total += pushes[move]
            mean += pushes[move] * scores[move]
        for move in range(start, stop):
            pushes[move] *= -(gains[choice] + CURIOSITY * (scores[move] - mean / total)) / total
            if abs(pushes[move]) < 1e-9:
                pushes[move] = 0
        pushes[start + chosen[choice]] += gains[choice]
        start = stop
    return pushes
