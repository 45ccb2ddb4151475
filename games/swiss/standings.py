"""The standings: games won, then point difference, then points."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from games.engine import Rules


class Score(NamedTuple):
    """What one seat of a finished game came to."""

    person: int | None  # None for a bot.
    points: int
    won: bool


class Standing(NamedTuple):
    rank: int  # From 1, and shared by those who are level on everything.
    person: int
    played: int
    won: int
    difference: int
    points: int


def standings_of(
    rules: Rules, people: Sequence[int], games: Iterable[Sequence[Score]]
) -> list[Standing]:
    """Best first. Those who are level keep their order in `people`."""
    counted: dict[int, list[tuple[int, ...]]] = {person: [] for person in people}
    for game in games:
        differences = _differences(rules, [score.points for score in game])
        for score, difference in zip(game, differences, strict=True):
            if score.person is not None:
                counted[score.person].append((1, score.won, difference, score.points))
    totals = {
        person: [sum(column) for column in zip((0, 0, 0, 0), *rows, strict=True)]
        for person, rows in counted.items()
    }
    merits = {
        person: (won, difference, *rules.variant.merits([points]))
        for person, (_, won, difference, points) in totals.items()
    }
    ranks: dict[tuple[int, ...], int] = {}
    return [
        Standing(ranks.setdefault(merits[person], number), person, *totals[person])
        for number, person in enumerate(sorted(people, key=merits.__getitem__, reverse=True), 1)
    ]


def _differences(rules: Rules, scores: Sequence[int]) -> list[int]:
    """How far each seat is ahead of the best of its opponents."""
    merits = rules.variant.merits(scores)
    return [
        merits[seat] - max(merits[rival] for rival in rules.seats if rival not in side)
        for seat, side in enumerate(map(rules.side_of, rules.seats))
    ]
