"""The context of a game's page. It leaves out the hidden tiles of an unfinished round."""

from collections.abc import Mapping, Sequence
from typing import Any

from django.template.defaultfilters import pluralize
from django.utils.html import format_html
from django.utils.safestring import SafeString

from games.engine import Ending, Position, RulesError, ScoreItem, Stuck, pips, write_tiles
from games.models import Chooser, Game, Member, Room, Round, Score, Seat, SeatChange
from games.render.reckoning import round_totals
from games.render.scores import (
    added_up,
    bonus_name,
    ending_in_brief,
    figure,
    itemised,
    terms,
    working,
)
from games.render.words import game_title, house_rules, isolated, seat_name
from games.services.rounds import scores_of
from games.snapshots import ROOM_KINDS
from games.snapshots.holders import Holders

from . import listing
from .parts import Listing, link, pictures, to_the_second

_ENDINGS = {
    Ending.OUT: "{} went out",
    Ending.BLOCKED: "Blocked, won by {}",
    Ending.TARGET: "{} reached the target",
}
_CHOOSERS = {
    **{level: f"Computer ({level})" for level in (Chooser.EASY, Chooser.MEDIUM, Chooser.HARD)},
    Chooser.PERSON: "Person",
    Chooser.TIME_OUT: "Time-out",
    Chooser.STAND_IN: "Stand-in",
}


def report(game_id: int, *, link_players: bool) -> dict[str, Any]:
    games = Game.objects.select_related("room").prefetch_related(
        "seats__changes", "rounds__hands", "rounds__moves", "rounds__scores", "room__members"
    )
    game = games.get(pk=game_id)
    holders = Holders(game)
    would_spoil = ROOM_KINDS[game.room.occasion].would_spoil(game.room_id)
    rounds = [] if would_spoil else [_round(game, round_, holders) for round_ in game.rounds.all()]
    named: list[Seat | SeatChange | Member] = [
        *holders.seats,
        *holders.changes,
        *game.room.members.all(),
    ]
    return {
        "title": f"Game {game}",
        "game": game,
        "facts": {
            "Rules": ", ".join(_rules(game)),
            "Mode": listing.mode(game),
            "Status": game.get_status_display(),
            "Length": listing.length(game),
            "Started (UTC)": to_the_second(game.started_at),
            "Ended (UTC)": to_the_second(game.ended_at),
            "Turn timer": _time_for_a_turn(game.room),
            "Hints or undo": "Used" if game.assisted else "Not used",
        },
        "seats": holders.seats,
        "headings": [_heading(seat, link_players) for seat in holders.seats],
        "listings": {"Seat changes": _seat_changes(holders.changes)},
        "names": sorted({each.name for each in named if each.name}),
        "rounds": rounds,
        "would_spoil": would_spoil,
        "replayable": any("hands" in round_ for round_ in rounds),
    }


def _rules(game: Game) -> list[str]:
    try:
        rules = game.checked_rules()
    except RulesError as error:
        return [f"Damaged: {error}"]
    return [game_title(rules), *house_rules(rules)]


def _heading(seat: Seat, linked: bool) -> SafeString:
    name = link("player", seat.player_id if linked else None, isolated(seat_name(seat)))
    return format_html("{}{}", name, listing.level_of(seat))


def _seat_changes(changes: Sequence[SeatChange]) -> Listing:
    rows = []
    for change in changes:
        name = isolated(change.name or "Someone unnamed")
        what = format_html("{}{} {}", name, listing.level_of(change), change.get_kind_display())
        after = f"Round {change.round}, after {change.moves} move{pluralize(change.moves)}"
        when = after if change.round else "Before the deal"
        rows.append((to_the_second(change.made_at), change.seat.index + 1, what, when))
    return Listing(("Time (UTC)", "Seat", "What happened", "When"), rows)


def _round(game: Game, round_: Round, holders: Holders) -> dict[str, Any]:
    positions = _positions(game, round_)
    seen: dict[str, Any] = {
        "number": round_.number,
        "finished": bool(round_.ended_at),
        "dealt_at": round_.dealt_at,
        "fingerprint": round_.fingerprint,
        "damaged": not positions,
        "moves": _moves(round_, positions, holders),
    }
    if not round_.ended_at:
        if _scored_in_play(positions):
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


def _scored_in_play(positions: Sequence[Position]) -> bool:
    return bool(positions) and any(event.scored for event in positions[-1].events)


def _moves(round_: Round, positions: Sequence[Position], holders: Holders) -> Listing:
    rows = []
    for step, move in enumerate(round_.moves.all()):
        action, scored = move.action, positions[-1].events[step].scored if positions else ()
        if positions and round_.ended_at and action == Stuck.DRAW:
            action = f"draw ({positions[step].boneyard[0]})"
        movers = {holder.index: seat_name(holder) for holder in holders.at(round_.number, step)}
        name, chooser = isolated(movers.get(move.seat, "")), _CHOOSERS[Chooser(move.chooser)]
        points = SafeString(", ".join(_item(item, move.seat, movers) for item in scored))
        rows.append((move.number, to_the_second(move.made_at), name, chooser, action, points))
    columns = "Move", "Time (UTC)", "Player", "Made by", "Action", "Points"
    shown = len(columns) if _scored_in_play(positions) else -1
    return Listing(columns[:shown], [row[:shown] for row in rows])


def _item(item: ScoreItem, mover: int, names: Mapping[int, str]) -> SafeString:
    """A score item in words, naming its seat if that is not the mover's."""
    spelled = " = ".join(filter(None, [terms(item), figure(item.points)]))
    named = working(item) or ": ".join(filter(None, [bonus_name(item.reason), spelled]))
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
        result = format_html(_ENDINGS[outcome.end], isolated(names[outcome.winner]))
        if sums := ending_in_brief(outcome):
            result = format_html("{}: {}", result, sums)
    hands = [
        (isolated(name), pictures(dealt), pictures(left), pips(left))
        for name, dealt, left in zip(names, last.deal.hands, last.hands, strict=True)
    ]
    return {
        "result": result,
        "totals": round_totals(last.rules, outcome, finishers, last.events),
        "hands": Listing(("Player", "Dealt", "Left at the end", "Pips left"), hands, heading=0),
        "boneyard": write_tiles(last.deal.boneyard),
        "salt": round_.salt,
        "sealed": last.deal.fingerprint(round_.salt) == round_.fingerprint,
    }


def _time_for_a_turn(room: Room) -> str:
    if room.days:
        return f"{room.days} day{pluralize(room.days)}"
    return f"{room.timer} seconds" if room.timer else "Off"
