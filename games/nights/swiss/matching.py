"""Minimum-cost pairing, by networkx's blossom algorithm."""

from collections.abc import Callable, Sequence
from importlib import import_module
from itertools import combinations
from typing import Any, TypeVar

T = TypeVar("T")

Costs = tuple[int, ...]  # Compared in order: each matters more than all the later ones together.
Matching = list[tuple[int, int]]  # Pairs of indexes into the things matched.

# The largest field for which later rounds are planned. A larger one never runs out of new pairings.
LARGEST_PLANNED = 16
_BASE = 10**9


def load_networkx() -> Any:
    """Import networkx on first use, since it is large and most servers never need it."""
    return import_module("networkx")


def in_twos(
    things: Sequence[T],
    costs: Callable[[T, T], Costs],
    is_repeat: Callable[[T, T], bool],
    rounds_after: int = 0,
) -> list[tuple[T, T]]:
    """Pair up an even number of things at the least cost. The last cost is only a preference.

    In a small field, that preference gives way if it would force a repeat in a later round: six
    who meet at will for three rounds can be left as two threes who have not met.
    """
    edges = list(combinations(range(len(things)), 2))
    priced = {(a, b): costs(things[a], things[b]) for a, b in edges}
    best = _cheapest(priced)
    if rounds_after and len(things) <= LARGEST_PLANNED:
        fresh = {(a, b) for a, b in edges if not is_repeat(things[a], things[b])}
        best = _with_a_future(best, priced, fresh, rounds_after)
    return [(things[a], things[b]) for a, b in best]


def _with_a_future(
    best: Matching, priced: dict[tuple[int, int], Costs], fresh: set[tuple[int, int]], rounds: int
) -> Matching:
    def faults(twos: Matching) -> list[int]:
        return [sum(column) for column in zip(*(priced[two][:-1] for two in twos), strict=True)]

    def future(twos: Matching) -> int:
        return _rounds_without_repeats(fresh - set(twos), len(twos), rounds)

    longest = future(best)
    for shunned in list(best):
        if longest >= min(rounds, len(fresh) // len(best) - 1):
            break
        other = _cheapest({two: cost for two, cost in priced.items() if two != shunned})
        if len(other) == len(best) and faults(other) <= faults(best) and future(other) > longest:
            best, longest = other, future(other)
    return best


def _rounds_without_repeats(fresh: set[tuple[int, int]], tables: int, most: int) -> int:
    for played in range(most):
        twos = _cheapest(dict.fromkeys(sorted(fresh), (0,)))
        if len(twos) < tables:
            return played
        fresh = fresh - set(twos)
    return most


def _cheapest(priced: dict[tuple[int, int], Costs]) -> Matching:
    """The cheapest of the largest matchings on these edges."""
    networkx = load_networkx()
    weights = {two: _as_one_number(cost) for two, cost in priced.items()}
    dearest = max(weights.values(), default=0) + 1
    graph = networkx.Graph()
    graph.add_weighted_edges_from((*two, dearest - weight) for two, weight in weights.items())
    matched = networkx.max_weight_matching(graph, maxcardinality=True)
    return sorted((min(two), max(two)) for two in matched)


def _as_one_number(costs: Costs) -> int:
    """Pack the costs into one integer, so that networkx compares them exactly."""
    total = 0
    for cost in costs:
        total = total * _BASE + cost
    return total
