"""What each of a player's games adds to their statistics. An ended game is read only once.

A process keeps its summaries under the id and edition of the player's seat changes, and reads
those two columns at every visit. So a game that is deleted, handed to another player, overruled,
made practice or has a name blanked is noticed, whichever process did it.
"""

import threading
from collections import OrderedDict, defaultdict
from collections.abc import Sequence
from datetime import datetime
from typing import NamedTuple

from django.db.models import F, QuerySet

from games.models import Level, Score, SeatChange
from games.models.games import RulesInBrief
from games.snapshots.holders import LEAVING, SITTING

from .entries import DECIDED, Category, Entry, Kind, Result, entries_from

SUMMARIES_KEPT = 50_000
MOST_IDS = 900  # Older SQLite takes 999 values in a query.


class Counted(NamedTuple):
    """A game that the player won, lost or drew. These sort in the order that they were decided."""

    decided_at: datetime
    game_id: int
    won: bool
    variant: str  # Or its style, if it has one.
    rules: RulesInBrief
    level: str  # The strongest opponent's, if it began against bots alone.
    rounds_won: int
    points: tuple[int, ...]  # Of each round that ended while they sat in it.

    @classmethod
    def of(
        cls, entry: Entry, level: str = "", rounds: Sequence[tuple[bool, int]] = ()
    ) -> "Counted":
        game, rules, won = entry.game, entry.game.rules, entry.result == Result.WON
        scored = sum(theirs for theirs, _ in rounds), tuple(points for _, points in rounds)
        variant = rules.style or game.variant
        return cls(entry.decided_at, game.id, won, variant, rules, level, *scored)


class Person(NamedTuple):
    """Someone in one game."""

    key: int | str  # Tells who is the same person in another game.
    name: str
    seat: int
    won: bool


class Summary(NamedTuple):
    started_at: datetime
    game_id: int
    category: Category
    ended: bool
    counted: Counted | None
    rivals: tuple[Person, ...]
    sharers: tuple[Person, ...]


Summaries = dict[tuple[int, int], Summary]  # By a seat change's id and edition.

_kept: OrderedDict[int, Summaries] = OrderedDict()
_kept_lock = threading.Lock()


def summaries_of(player_id: int) -> list[Summary]:
    """The player's games, newest first."""
    own = SeatChange.objects.filter(player=player_id, kind__in=SITTING + LEAVING).order_by()
    # Editions are read before the games, so an edit in between is noticed at the next visit.
    editions = set(own.values_list("pk", "edition"))
    ended = _kept.get(player_id, {}).copy()
    for outdated in ended.keys() - editions:
        del ended[outdated]
    unread = dict(editions.difference(ended))
    by_game = {summary.game_id: summary for summary in ended.values()}
    wanted = own.filter(pk__in=list(unread)) if len(unread) <= MOST_IDS else own
    for entry, summary in _read(player_id, wanted):
        by_game[summary.game_id] = summary
        if summary.ended and all(step.id in unread for step in entry.steps):
            ended.update({(step.id, unread[step.id]): summary for step in entry.steps})
    _keep(player_id, ended)
    return sorted(by_game.values(), reverse=True)


def _keep(player_id: int, summaries: Summaries) -> None:
    with _kept_lock:
        _kept[player_id] = summaries
        _kept.move_to_end(player_id)
        # A player with no games counts for one, or there would be no limit to them.
        excess = len(_kept) + sum(map(len, _kept.values())) - SUMMARIES_KEPT
        while excess > 0 and len(_kept) > 1:
            excess -= 1 + len(_kept.popitem(last=False)[1])


def _read(player_id: int, wanted: QuerySet[SeatChange]) -> list[tuple[Entry, Summary]]:
    """The games of these seat changes."""
    changes = SeatChange.objects.filter(seat__game__in=wanted.values("seat__game"))
    # Entries come first, so that a game that they show as ended has all its rounds.
    entries = entries_from(changes.exclude(player=None))
    mine = [entry for entry in entries if entry.player_id == player_id]
    others: dict[int, list[Entry]] = defaultdict(list)
    for entry in entries:
        if entry.player_id != player_id:
            others[entry.game.id].append(entry)
    rounds, levels = _rounds(wanted, mine), _starting_levels(changes)
    return [
        (each, _summary(each, rounds[each.game.id], levels[each.game.id], others[each.game.id]))
        for each in mine
    ]


def _summary(
    entry: Entry, rounds: list[tuple[bool, int]], levels: dict[int, str], others: list[Entry]
) -> Summary:
    game, decided = entry.game, entry.result in DECIDED
    return Summary(
        game.started_at,
        game.id,
        game.category,
        ended=game.ended_at is not None,
        counted=Counted.of(entry, _strongest(entry, levels), rounds) if decided else None,
        rivals=_rivals(entry, others) if decided else (),
        sharers=_sharers(entry) if entry.result == Result.SHARED else (),
    )


def _rounds(own: QuerySet[SeatChange], entries: list[Entry]) -> dict[int, list[tuple[bool, int]]]:
    """By game: for each round that ended with the player seated, if they won, and their points."""
    by_game = {entry.game.id: entry for entry in entries}
    scores = Score.objects.filter(
        round__game__seats__in=own.values("seat"), seat=F("round__game__seats__index")
    )
    rows = scores.order_by().values_list(
        "round__game", "seat", "points", "round__winner", "round__ended_at"
    )
    rounds: dict[int, list[tuple[bool, int]]] = defaultdict(list)
    for game_id, seat, points, winner, ended_at in rows:
        if (entry := by_game.get(game_id)) and ended_at and entry.held(seat, ended_at):
            rounds[game_id].append((entry.game.are_allies(seat, winner), points))
    return rounds


def _starting_levels(changes: QuerySet[SeatChange]) -> dict[int, dict[int, str]]:
    """By game and seat; blank for a person."""
    rows = changes.filter(kind=Kind.SAT).values_list("seat__game", "seat__index", "level")
    levels: dict[int, dict[int, str]] = defaultdict(dict)
    for game_id, seat, level in rows:
        levels[game_id][seat] = level
    return levels


def _strongest(entry: Entry, levels: dict[int, str]) -> str:
    against = [level for seat, level in levels.items() if not entry.is_with(seat)]
    return max(against, key=Level.values.index, default="") if all(against) else ""


def _rivals(entry: Entry, others: list[Entry]) -> tuple[Person, ...]:
    return tuple(
        Person(
            other.player_id, other.decisive.name, other.decisive.seat, other.result == Result.WON
        )
        for other in others
        if other.result != Result.REPLACED and not entry.is_with(other.decisive.seat)
    )


def _sharers(entry: Entry) -> tuple[Person, ...]:
    """On a shared device, people are told apart by name alone."""
    last_in_seat = {step.seat: step for step in entry.steps}
    return tuple(
        Person(step.name or seat, step.name, seat, step.won and step.kind != Kind.GAVE_UP)
        for seat, step in last_in_seat.items()
    )
