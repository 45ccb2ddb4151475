"""What everyone in a room may know of its game's earlier rounds. Read only when asked for."""

from typing import NamedTuple

from games.engine import Event, View, parse_action
from games.models import Move, Round, SeatChange

from .facts import RoomFacts


class SheetRow(NamedTuple):
    number: int
    fingerprint: str
    winner: int | None
    points: list[int]  # Empty until the round ends.


class LoggedMove(NamedTuple):
    round: int
    event: Event
    chooser: str
    name: str  # Of whoever held the seat at the time.


def score_sheet(room: RoomFacts) -> list[SheetRow]:
    rounds = Round.objects.filter(game=room.game_id).prefetch_related("scores")
    return [
        SheetRow(each.number, each.fingerprint, each.winner, [s.points for s in each.scores.all()])
        for each in rounds
    ]


def move_log(room: RoomFacts) -> list[LoggedMove]:
    arrivals = SeatChange.objects.filter(
        seat__game=room.game_id, kind__in=(SeatChange.Kind.SAT, SeatChange.Kind.TOOK_OVER)
    ).values_list("seat__index", "round", "moves", "name")
    moves = Move.objects.filter(round__game=room.game_id).order_by("round__number", "number")
    log = []
    for round_, number, seat, action, points, chooser in moves.values_list(
        "round__number", "number", "seat", "action", "points", "chooser"
    ):
        names = [name for at, *when, name in arrivals if at == seat and when < [round_, number]]
        event = Event(seat, parse_action(action), points)
        log.append(LoggedMove(round_, event, chooser, names[-1] if names else ""))
    return log


def last_result(room: RoomFacts) -> View | None:
    """The last finished round, as an onlooker saw it end."""
    round_ = Round.objects.filter(game=room.game_id, ended_at__isnull=False).last()
    if round_ is None:
        return None
    return round_.position(room.rules, round_.moves.values_list("action", flat=True)).view(None)
