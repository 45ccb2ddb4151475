"""A small neural network that scores a move from its features. `scripts/networks/` trains them."""

import json
from collections.abc import Sequence
from functools import cache
from operator import mul
from pathlib import Path


class Network:
    """Layers of rectified units, then one output. A layer is a row of weights for each unit."""

    def __init__(self, path: Path) -> None:
        *self._hidden, [self._output] = json.loads(path.read_text(encoding="utf-8"))

    def score(self, features: Sequence[float]) -> float:
        """How good a move looks. One more point makes it e times as likely to be chosen."""
        assert len(features) == len(self._hidden[0][0])
        for layer in self._hidden:
            features = [max(sum(map(mul, unit, features)), 0.0) for unit in layer]
        return float(sum(map(mul, self._output, features)))


network_at = cache(Network)


def add(row: list[float], features: tuple[float, ...]) -> None:
    """Add features to a row, in a way that training can compile."""
    for feature in features:
        row.append(feature)
