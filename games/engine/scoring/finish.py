"""Who wins a round that has stopped, and what the tiles left in the hands are worth."""

from collections.abc import Sequence
from typing import NamedTuple

from games.engine.options import BLOCKED, COUNT
from games.engine.outcome import Reason, ScoreItem
from games.engine.rule_options import RuleOptions
from games.engine.sides import Side


class Finish(NamedTuple):
    """The facts that score a round's ending. Bots and score pads build one without playing it."""

    held: Sequence[int]  # The pips in each hand.
    last_seat: int  # The seat that laid the last tile, and so went out or blocked the round.
    out: bool
    leader: int
    scores: Sequence[int]
    rounds_won: int = 0  # How many earlier rounds had a winner.
    named_finish: Reason | None = None  # A capicúa or a chuchazo, if the round was won with one.
    double_blank: int | None = None  # The seat left with 0-0, in a game that charges for it.


class Verdict(NamedTuple):
    """A round's winner, if any, and what its ending scores."""

    winner: int | None
    scored: tuple[ScoreItem, ...] = ()


def compared(rules: RuleOptions, blocker: int) -> tuple[Side, ...]:
    """The groups of seats whose pips are compared, if this seat's tile blocks the round."""
    if rules[BLOCKED] == "blocker":
        return (blocker,), (rules.seat_after(blocker),)
    if rules[BLOCKED] == "hand":
        return tuple([(seat,) for seat in rules.seats])
    return rules.sides


def winner_of(rules: RuleOptions, finish: Finish) -> int | None:
    if finish.out:
        return finish.last_seat
    held, groups = finish.held, compared(rules, finish.last_seat)
    totals = [sum([held[seat] for seat in group]) for group in groups]
    least = min(totals)
    lightest = [
        seat
        for group, total in zip(groups, totals, strict=True)
        if total == least
        for seat in group
    ]
    if len({rules.side_of(seat) for seat in lightest}) == 1:
        return min(lightest, key=held.__getitem__)
    if rules[BLOCKED] == "blocker":
        return next(seat for seat in lightest if seat in rules.side_of(finish.leader))
    return None


def pips_won(
    rules: RuleOptions, finish: Finish, winner: int
) -> tuple[tuple[int, ...], tuple[int, ...]]:
    """The hands whose pips the winner adds, and those whose pips it deducts."""
    side, held = rules.side_of(winner), finish.held
    theirs = tuple([pips for seat, pips in enumerate(held) if seat not in side])
    if not finish.out and rules[BLOCKED] == "difference":
        return theirs, tuple([held[seat] for seat in side])
    if rules[COUNT] == "all":
        still_holding = (seat for seat in rules.seats if not (finish.out and seat == winner))
        return tuple([held[seat] for seat in still_holding]), ()
    return theirs, ()
