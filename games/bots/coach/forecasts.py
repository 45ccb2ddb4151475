"""Reasons that come from the play-outs: what happens more often after one play than another."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import NamedTuple

from games.bots.prospects import seat_to_act
from games.bots.reasons import HintReason, Remark
from games.bots.search.averages import difference, mean, slope
from games.bots.search.race import Trial
from games.bots.search.sequel import Sequel
from games.engine import Action, Ending, Play, View

# The part of the gap between two plays that a difference must account for, to be its reason.
ENOUGH = 0.3
SURE = 1.5  # Standard errors. The gap itself has already been found to be real.
LONGEST_ROUND = 512  # In turns.


class Trials(NamedTuple):
    """The play-outs of some actions on the same deals. An action may lack the later deals."""

    weights: list[float]
    sequels: Mapping[Action, list[Sequel]]

    def add_a_deal(self, trial: Trial, actions: Sequence[Action]) -> None:
        weight, sequels = trial.foresee(actions)
        self.weights.append(weight)
        for action, sequel in zip(actions, sequels, strict=True):
            self.sequels[action].append(sequel)

    def chances(self, action: Action) -> list[float]:
        """The chance of winning, in 100, that the action had on each deal."""
        return [100 * sequel.worth for sequel in self.sequels[action]]


class _Unit(NamedTuple):
    """How a measure is printed."""

    scale: int
    step: int  # It is rounded to this.
    least: float  # A smaller difference is not worth telling.


PERCENT = _Unit(100, 5, 5)
TENTHS = _Unit(10, 1, 5)
WHOLE = _Unit(1, 1, 1.5)


class _Measure(NamedTuple):
    """Something to count in a play-out, and the reason to give if a play has more, or less."""

    reason: HintReason
    sign: int  # 1 if the reason says that the play has more of it, and -1 if less.
    of: Callable[[Sequel], float]
    unit: _Unit = PERCENT
    seat: int | None = None
    of_rival: Callable[[Sequel], float] | None = None  # If it is not the same thing.


def forecasts(view: View, action: Action, rival: Action, trials: Trials) -> Iterator[Remark]:
    """The differences that are clear and account for the action's lead, the most concrete first."""
    deals = min(len(trials.sequels[action]), len(trials.sequels[rival]))
    its, theirs = trials.sequels[action][:deals], trials.sequels[rival][:deals]
    weights, worths = trials.weights[:deals], [each.worth for each in its + theirs]
    gap = difference(worths[:deals], worths[deals:], weights).size
    are_whole = all(each.end for each in its + theirs)
    for measure in _measures(view, action, rival, are_whole):
        counts = list(map(measure.of, its))
        against = list(map(measure.of_rival or measure.of, theirs))
        size, error = difference(counts, against, weights)
        scale, step, least = measure.unit
        if measure.sign * size * scale < least or abs(size) <= SURE * error:
            continue
        if size * slope(counts + against, worths, weights * 2) >= ENOUGH * gap:
            one, other = (step * round(mean(c, weights) * scale / step) for c in (counts, against))
            seat = {} if measure.seat is None else {"seat": measure.seat}
            if one != other:
                yield measure.reason, {"figure": one, "against": other, **seat}


def _measures(view: View, action: Action, rival: Action, are_whole: bool) -> Iterator[_Measure]:
    """What to compare. Only play-outs that are whole can say how the round ends."""
    rules, own = view.rules, seat_to_act(view)
    partner = rules.partner_of(own)
    order = [(own + step) % rules.players for step in range(1, rules.players)]
    opponents = [seat for seat in order if seat != partner]

    def stuck(seat: int, laps: int) -> Callable[[Sequel], float]:
        first = (seat - own) % rules.players or rules.players
        turns = sum(1 << first + lap * rules.players for lap in range(laps))
        return lambda sequel: (sequel.stuck & turns).bit_count()

    def points(seat: int) -> Callable[[Sequel], float]:
        return lambda sequel: sequel.points[seat]

    def goes_out(*seats: int) -> Callable[[Sequel], float]:
        return lambda sequel: not all(map(sequel.hands.__getitem__, seats))

    def pips_left(seat: int) -> Callable[[Sequel], float]:
        return lambda sequel: rules.tile_set.pips(sequel.hands[seat])

    def never_lays(play: Play) -> Callable[[Sequel], float]:
        bit = rules.tile_set.bit_of[play.tile]
        return lambda sequel: bool(sequel.hands[own] & bit)

    def blocks(sequel: Sequel) -> float:
        return sequel.end is Ending.BLOCKED

    yield _Measure(HintReason.LIKELY_STUCK, 1, stuck(order[0], 1), seat=order[0])
    yield _Measure(HintReason.SELDOM_STUCK, -1, stuck(own, 1))
    if partner is not None:
        yield _Measure(HintReason.PARTNER_SELDOM_STUCK, -1, stuck(partner, 1))
    if rules.variant.tiles_score:
        yield _Measure(HintReason.GOES_ON_TO_SCORE, 1, points(own), WHOLE)
        for seat in opponents:
            yield _Measure(HintReason.CONCEDES_LESS, -1, points(seat), WHOLE, seat)
    if are_whole:
        yield _Measure(HintReason.OFTEN_BLOCKS, 1, blocks)
        yield _Measure(HintReason.SELDOM_BLOCKS, -1, blocks)
        if isinstance(action, Play) and isinstance(rival, Play) and action.tile != rival.tile:
            kept, laid = never_lays(rival), never_lays(action)
            yield _Measure(HintReason.HARDER_TO_LAY, -1, kept, of_rival=laid)
    laps = LONGEST_ROUND // rules.players
    yield _Measure(HintReason.STUCK_LESS, -1, stuck(own, laps), TENTHS)
    for seat in opponents:
        yield _Measure(HintReason.STUCK_MORE, 1, stuck(seat, laps), TENTHS, seat)
    if are_whole:
        yield _Measure(HintReason.OFTEN_OUT, 1, goes_out(own))
        if partner is not None:
            yield _Measure(HintReason.SIDE_OFTEN_OUT, 1, goes_out(own, partner))
        for seat in opponents:
            yield _Measure(HintReason.SELDOM_OUT, -1, goes_out(seat), seat=seat)
    if rules.variant.hands_score and not rules.marks:
        less = HintReason.LEFT_WITH_LESS if are_whole else HintReason.SOON_HOLDS_LESS
        more = HintReason.LEFT_WITH_MORE if are_whole else HintReason.SOON_HOLDS_MORE
        yield _Measure(less, -1, pips_left(own), WHOLE)
        for seat in opponents:
            yield _Measure(more, 1, pips_left(seat), WHOLE, seat)
