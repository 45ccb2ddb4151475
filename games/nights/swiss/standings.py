"""The standings: games won, then point difference, then points."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from games.engine import Rules


class SeatResult(NamedTuple):
    """One seat's result in a finished game."""

    person: int | None  # None for a bot.
    points: int
    won: bool
    gave_up: bool = False


class Standing(NamedTuple):
    rank: int  # From 1, and shared by those who are level on everything.
    person: int
    played: int
    won: int
    difference: int
    points: int


def standings_of(
    rules: Rules,
    people: Sequence[int],
    games: Iterable[Sequence[SeatResult]],
    byes: Iterable[int] = (),
) -> list[Standing]:
    """Best first. Those who are level keep their order in `people`.

    `byes` has a person once for each of their byes: a win with no points or difference.
    """
    counted: dict[int, list[tuple[int, ...]]] = {person: [] for person in people}
    for person in byes:
        counted[person].append((1, 1, 0, 0))
    for game in games:
        differences = _differences(rules, game)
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


def _differences(rules: Rules, game: Sequence[SeatResult]) -> list[int]:
    """How far each seat is ahead of the best of its opponents.

    Giving up gains the leaver none, and costs the winner none.
    """
    merits = rules.variant.merits([score.points for score in game])
    forfeited = any(score.gave_up for score in game)
    differences = []
    for seat, score in enumerate(game):
        rivals = (rival for rival in rules.seats if rival not in rules.side_of(seat))
        ahead = merits[seat] - max(merits[rival] for rival in rivals)
        if score.gave_up:
            ahead = min(ahead, 0)
        elif score.won and forfeited:
            ahead = max(ahead, 0)
        differences.append(ahead)
    return differences
