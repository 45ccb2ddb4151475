"""Scoring a game from what was written down, with no tiles: the score pad's way into the rules."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import product
from typing import NamedTuple

from .outcome import Ending, Items, Outcome, Reason, ScoreItem
from .rules import Rules
from .scoring.bonuses import paid_in_play
from .scoring.finish import Finish
from .scoring.tally import score_mark
from .sides import best_side
from .state import LastRound, scores_with

Seats = tuple[int, ...]


class InPlay(NamedTuple):
    """What a seat called during a round: a tile's points, or else a bonus."""

    seat: int
    points: int = 0
    bonus: Reason | None = None


class Points(NamedTuple):
    """An ending written as each side's points. Under a tally, the side with most gets the mark."""

    by_side: tuple[int, ...]


class Count(NamedTuple):
    """An ending written as the pips left in each hand, for the rules to score."""

    out: bool
    last_seat: int  # Who laid the last tile.
    held: tuple[int, ...]
    named_finish: Reason | None = None
    double_blank: int | None = None
    last_tile: int = 0  # Its own points, where they stand or fall with going out.


class WrittenRound(NamedTuple):
    plays: tuple[InPlay, ...] = ()
    ending: Points | Count | None = None  # None while it is being played.
    leader: int | None = None  # Only if someone said who led.


class ScoredRound(NamedTuple):
    """What the rules made of a written round."""

    number: int
    plays: tuple[Items, ...]  # For each play, up to one that won the game.
    outcome: Outcome | None
    scores: tuple[int, ...]  # Each seat's, afterwards.
    needs_leader: bool = False  # Its block depends on who led, so until then nobody scores.

    @property
    def scored(self) -> list[ScoreItem]:
        in_play = [item for items in self.plays for item in items]
        return [*in_play, *(self.outcome.scored if self.outcome else ())]


@dataclass(frozen=True)
class Sheet:
    """A written game as far as it has gone."""

    rules: Rules
    scores: tuple[int, ...]  # Each seat's. Partners both have their side's.
    leaders: Seats | None  # Those of whom one leads the round in play. None: the opening tile does.
    rounds: tuple[ScoredRound, ...] = ()
    rounds_won: int = 0
    winners: Seats | None = None  # () for a tie, and None while the game goes on.

    @property
    def number(self) -> int:
        """The number of the round in play, or about to be."""
        is_open = bool(self.rounds) and self.rounds[-1].outcome is None
        return len(self.rounds) + (not is_open)


def score_sheet(rules: Rules, rounds: Sequence[WrittenRound]) -> Sheet:
    """Score the rounds in order. Any after the game's end are left out."""
    first = rules.variant.leader(rules, None)
    sheet = Sheet(rules, (0,) * rules.players, None if first is None else (first,))
    for written in rounds:
        if sheet.winners is None:
            sheet = _with_round(sheet, written)
    return sheet


def score_count(sheet: Sheet, count: Count, leader: int) -> Outcome:
    """The outcome of a round that ends with this count, at the sheet's scores."""
    rules, variant = sheet.rules, sheet.rules.variant
    out, seat, held, named_finish, double_blank, last_tile = count
    last = _tile(sheet, seat, last_tile, is_last=out)
    scores = scores_with(rules, sheet.scores, last)
    finish = Finish(held, seat, out, leader, scores, sheet.rounds_won, named_finish, double_blank)
    outcome = variant.outcome_of(rules, (), finish)
    return replace(outcome, scored=(*last, *outcome.scored)) if last else outcome


def _with_round(sheet: Sheet, written: WrittenRound) -> Sheet:
    rules, number = sheet.rules, len(sheet.rounds) + 1
    if written.leader is not None:
        sheet = replace(sheet, leaders=(written.leader,))
    leaders = sheet.leaders or tuple(rules.seats)
    plays, outcome, needs_leader = [], None, False
    for play in written.plays:
        plays.append(_play(sheet, play))
        sheet = replace(sheet, scores=scores_with(rules, sheet.scores, plays[-1]))
        if rules.variant.wins_at_once(rules, sheet.scores[play.seat]):
            outcome = Outcome(Ending.TARGET, play.seat, ())
            break
    if outcome is None and isinstance(written.ending, Points):
        outcome = _score_points(sheet, written.ending)
    elif outcome is None and isinstance(written.ending, Count):
        possible = {score_count(sheet, written.ending, leader) for leader in leaders}
        needs_leader = len(possible) > 1
        outcome = Outcome(Ending.BLOCKED, None, ()) if needs_leader else possible.pop()
    scores = scores_with(rules, sheet.scores, outcome.scored if outcome else ())
    rounds = (*sheet.rounds, ScoredRound(number, tuple(plays), outcome, scores, needs_leader))
    if outcome is None:
        return replace(sheet, rounds=rounds)
    merits = rules.variant.final_merits(rules, number, scores, outcome.winner)
    return Sheet(
        rules,
        scores,
        _next_leaders(rules, number, leaders, outcome, isinstance(written.ending, Points)),
        rounds,
        sheet.rounds_won + (outcome.winner is not None),
        None if merits is None else rules.variant.winners(rules, merits),
    )


def _play(sheet: Sheet, play: InPlay) -> Items:
    if play.bonus:
        paid = paid_in_play(sheet.rules, play.bonus, sheet.scores[play.seat])
        return (ScoreItem(play.seat, play.bonus, paid),)
    return _tile(sheet, play.seat, play.points)


def _tile(sheet: Sheet, seat: int, points: int, *, is_last: bool = False) -> Items:
    worth = (ScoreItem(seat, Reason.COUNT, points),) if points else ()
    return sheet.rules.variant.peg(sheet.rules, worth, seat, sheet.scores[seat], is_last=is_last)


def _score_points(sheet: Sheet, ending: Points) -> Outcome:
    rules, variant = sheet.rules, sheet.rules.variant
    best = best_side(rules.sides, ending.by_side)
    winner = best[0] if best and not variant.low_wins else None
    if rules.marks:
        marks = () if winner is None else score_mark(rules, sheet.scores, winner)
        return Outcome(Ending.OUT, winner, (), marks)
    scored: Items = ()
    for seat, points in enumerate(ending.by_side):
        worth = (ScoreItem(seat, Reason.HANDS, points),) if points else ()
        scored += variant.peg(rules, worth, seat, sheet.scores[seat], is_last=False)
    return Outcome(Ending.OUT, winner, (), scored)


def _next_leaders(
    rules: Rules, number: int, leaders: Seats, outcome: Outcome, by_points: bool
) -> Seats | None:
    """Everyone who may lead next. Points alone do not say which of those who scored won."""
    scorers = [seat for item in outcome.scored for seat in rules.side_of(item.seat)]
    winners: Sequence[int | None] = scorers if by_points and scorers else (outcome.winner,)
    lasts = (LastRound(number, *each, outcome.wiped) for each in product(leaders, winners))
    possible = {rules.variant.leader(rules, last) for last in lasts}
    return tuple(seat for seat in rules.seats if seat in possible) or None
