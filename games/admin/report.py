"""All that a game's page says. Of an unfinished round it reads only what the whole table saw."""

from collections.abc import Sequence
from datetime import datetime
from itertools import accumulate
from typing import Any, NamedTuple

from django.utils.html import format_html

from games.engine import Position, RulesError, Stuck, Tiles, parse_action, pips, write_tiles
from games.models import Chooser, Game, Member, Move, Round, Score, Seat, SeatChange
from games.render.words import game_title, house_rules, isolated, seat_name, spelled_sum

from . import listing

_ARRIVALS = (SeatChange.Kind.SAT, SeatChange.Kind.TOOK_OVER)
_CHOOSERS = {
    **{level: f"Computer ({level})" for level in (Chooser.EASY, Chooser.MEDIUM, Chooser.HARD)},
    Chooser.PERSON: "Person",
    Chooser.TIME_OUT: "Time-out",
    Chooser.STAND_IN: "Stand-in",
}


class MoveRow(NamedTuple):
    number: int
    made_at: str
    name: str
    chooser: str
    action: str
    points: str


class HandRow(NamedTuple):
    name: str
    dealt: Tiles
    left: Tiles
    pips: int


class Seating:
    """Who held each seat, and when."""

    def __init__(self, game: Game) -> None:
        self.seats = list(game.seats.all())
        changes = (change for seat in self.seats for change in seat.changes.all())
        self.changes = sorted(changes, key=lambda change: change.pk)

    def name(self, index: int, when: datetime) -> str:
        held = [c for c in self.changes if c.seat.index == index and c.kind in _ARRIVALS]
        holders = [change for change in held if change.made_at <= when] or held[:1]
        return (holders[-1].name if holders else "") or f"Player {index + 1}"


def report(game_id: int) -> dict[str, Any]:
    games = Game.objects.select_related("room").prefetch_related(
        "seats__changes", "rounds__hands", "rounds__moves", "rounds__scores", "room__members"
    )
    game = games.get(pk=game_id)
    seating = Seating(game)
    rounds = [_round(game, round_, seating) for round_ in game.rounds.all()]
    named: list[Seat | SeatChange | Member] = [
        *seating.seats,
        *seating.changes,
        *game.room.members.all(),
    ]
    return {
        "title": f"Game {game}",
        "game": game,
        "rules": _rules(game),
        "length": listing.length(game),
        "seats": [(seat, seat_name(seat)) for seat in seating.seats],
        "changes": seating.changes,
        "names": sorted({each.name for each in named if each.name}),
        "rounds": rounds,
        "replayable": any("hands" in round_ for round_ in rounds),
    }


def _rules(game: Game) -> list[str]:
    try:
        return [game_title(game.rules), *house_rules(game.rules)]
    except RulesError as error:
        return [f"Damaged: {error}"]


def _round(game: Game, round_: Round, seating: Seating) -> dict[str, Any]:
    moves = list(round_.moves.all())
    positions = _positions(game, round_, moves)
    seen: dict[str, Any] = {
        "number": round_.number,
        "dealt_at": round_.dealt_at,
        "fingerprint": round_.fingerprint,
        "damaged": not positions,
        "scored_in_play": any(move.points for move in moves),
        "moves": _moves(moves, positions, seating, finished=bool(round_.ended_at)),
    }
    if not round_.ended_at:
        return seen
    seen["scores"] = [_score(score) for score in round_.scores.all()]
    return seen | _ending(round_, positions[-1], seating) if positions else seen


def _positions(game: Game, round_: Round, moves: Sequence[Move]) -> list[Position]:
    """From the deal to the last move; none if the rows are not a legal round."""
    try:
        actions = (parse_action(move.action) for move in moves)
        positions = list(accumulate(actions, Position.apply, initial=round_.position(game.rules)))
    except ValueError:
        return []
    return positions if bool(positions[-1].outcome) == bool(round_.ended_at) else []


def _moves(
    moves: Sequence[Move], positions: Sequence[Position], seating: Seating, *, finished: bool
) -> list[MoveRow]:
    rows = []
    for step, move in enumerate(moves):
        action, points = move.action, str(move.points or "")
        if positions and finished and action == Stuck.DRAW:
            action = f"draw ({positions[step].boneyard[0]})"
        if positions and move.points:
            points = f"{' + '.join(map(str, positions[step + 1].board.count))} = {move.points}"
        name, chooser = seating.name(move.seat, move.made_at), _CHOOSERS[Chooser(move.chooser)]
        time = f"{move.made_at:%Y-%m-%d %H:%M:%S}"
        rows.append(MoveRow(move.number, time, name, chooser, action, points))
    return rows


def _score(score: Score) -> dict[str, Any]:
    parts = {"in play": score.in_play, "for the hands": score.points - score.in_play}
    gains = "".join(f" + {points} {how}" for how, points in parts.items() if points)
    return {"total": score.total, "sum": gains and f"{score.total - score.points}{gains}"}


def _ending(round_: Round, last: Position, seating: Seating) -> dict[str, Any]:
    outcome, when = last.outcome, round_.ended_at
    assert outcome
    assert when
    names = [seating.name(seat, when) for seat in last.rules.seats]
    result = "Blocked, with no winner"
    if outcome.winner is not None:
        form = "Blocked, won by {}: {}" if outcome.deducted else "{} went out: {}"
        result = format_html(form, isolated(names[outcome.winner]), spelled_sum(outcome))
    return {
        "result": result,
        "hands": [
            HandRow(name, dealt, left, pips(left))
            for name, dealt, left in zip(names, last.deal.hands, last.hands, strict=True)
        ],
        "boneyard": write_tiles(last.deal.boneyard),
        "salt": round_.salt,
        "sealed": last.deal.fingerprint(round_.salt) == round_.fingerprint,
    }
