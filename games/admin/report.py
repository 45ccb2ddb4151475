"""The context of a game's page. It leaves out the hidden tiles of an unfinished round."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from django.utils.html import format_html
from django.utils.safestring import SafeString

from games.engine import Ending, Position, RulesError, ScoreItem, Stuck, Tiles, pips, write_tiles
from games.models import Chooser, Game, Member, Round, Score, Seat, SeatChange
from games.render.reckoning import round_totals
from games.render.scores import added_up, bonus_name, ending_in_brief, figure, itemised, terms
from games.render.words import game_title, house_rules, isolated, seat_name
from games.services.rounds import scores_of
from games.snapshots.holders import Holders

from . import listing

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


def report(game_id: int) -> dict[str, Any]:
    games = Game.objects.select_related("room").prefetch_related(
        "seats__changes", "rounds__hands", "rounds__moves", "rounds__scores", "room__members"
    )
    game = games.get(pk=game_id)
    holders = Holders(game)
    rounds = [_round(game, round_, holders) for round_ in game.rounds.all()]
    named: list[Seat | SeatChange | Member] = [
        *holders.seats,
        *holders.changes,
        *game.room.members.all(),
    ]
    return {
        "title": f"Game {game}",
        "game": game,
        "rules": _rules(game),
        "length": listing.length(game),
        "seats": [(seat, seat_name(seat)) for seat in holders.seats],
        "changes": holders.changes,
        "names": sorted({each.name for each in named if each.name}),
        "rounds": rounds,
        "replayable": any("hands" in round_ for round_ in rounds),
    }


def _rules(game: Game) -> list[str]:
    try:
        rules = game.checked_rules()
    except RulesError as error:
        return [f"Damaged: {error}"]
    return [game_title(rules), *house_rules(rules)]


def _round(game: Game, round_: Round, holders: Holders) -> dict[str, Any]:
    positions = _positions(game, round_)
    moves = _moves(round_, positions, holders)
    seen: dict[str, Any] = {
        "number": round_.number,
        "finished": bool(round_.ended_at),
        "dealt_at": round_.dealt_at,
        "fingerprint": round_.fingerprint,
        "damaged": not positions,
        "scored_in_play": any(move.points for move in moves),
        "moves": moves,
    }
    if not round_.ended_at:
        if seen["scored_in_play"]:
            seen["scores"] = [_score(score) for score in scores_of(positions[-1], round_.pk)]
        return seen
    seen["scores"] = [_score(score) for score in round_.scores.all()]
    return seen | _ending(round_, positions[-1], holders) if positions else seen


def _positions(game: Game, round_: Round) -> list[Position]:
    """The round's positions from the deal to the last move, or [] if it is damaged."""
    try:
        positions = round_.positions(game.rules)
    except ValueError:
        return []
    return positions if bool(positions[-1].outcome) == bool(round_.ended_at) else []


def _moves(round_: Round, positions: Sequence[Position], holders: Holders) -> list[MoveRow]:
    rows = []
    for step, move in enumerate(round_.moves.all()):
        action, scored = move.action, positions[-1].events[step].scored if positions else ()
        if positions and round_.ended_at and action == Stuck.DRAW:
            action = f"draw ({positions[step].boneyard[0]})"
        movers = {holder.index: seat_name(holder) for holder in holders.at(round_.number, step)}
        name, chooser = movers.get(move.seat, ""), _CHOOSERS[Chooser(move.chooser)]
        points = SafeString(", ".join(_item(item, move.seat, movers) for item in scored))
        time = f"{move.made_at:%Y-%m-%d %H:%M:%S}"
        rows.append(MoveRow(move.number, time, name, chooser, action, points))
    return rows


def _item(item: ScoreItem, mover: int, names: Mapping[int, str]) -> SafeString:
    """A score item in words, naming its seat if that is not the mover's."""
    spelled = " = ".join(filter(None, [terms(item), figure(item.points)]))
    named = ": ".join(filter(None, [bonus_name(item.reason), spelled]))
    if item.seat == mover:
        return format_html("{}", named)
    return format_html("{} to {}", named, isolated(names[item.seat]))


def _score(score: Score) -> dict[str, Any]:
    before, gains = figure(score.total - score.points), itemised(score.by_reason)
    return {"total": figure(score.total), "sum": added_up([before, *gains]) if gains else ""}


def _ending(round_: Round, last: Position, holders: Holders) -> dict[str, Any]:
    outcome = last.outcome
    assert outcome
    finishers = holders.finishers(round_.number, len(last.events))
    names = list(map(seat_name, finishers))
    result = "Blocked, with no winner"
    if outcome.winner is not None:
        form = "Blocked, won by {}: {}" if outcome.end is Ending.BLOCKED else "{} went out: {}"
        sums = ending_in_brief(outcome)
        result = format_html(form, isolated(names[outcome.winner]), sums)
    return {
        "result": result,
        "totals": round_totals(last.rules, outcome, finishers, last.events),
        "hands": [
            HandRow(name, dealt, left, pips(left))
            for name, dealt, left in zip(names, last.deal.hands, last.hands, strict=True)
        ],
        "boneyard": write_tiles(last.deal.boneyard),
        "salt": round_.salt,
        "sealed": last.deal.fingerprint(round_.salt) == round_.fingerprint,
    }
