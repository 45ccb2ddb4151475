"""Choosing the reason why one play is better than another, to suit the gap between them."""

from collections.abc import Iterator
from itertools import chain

from games.bots.boards import strategy_for
from games.bots.knowledge import Knowledge
from games.bots.reasons import HintReason, Remark
from games.bots.search.stakes import Odds
from games.engine import Action, View

from .forecasts import Trials, forecasts
from .sizes import size_of

TRIFLE = 2  # A fact that explains less is never given, however small the gap.
# With these a round is worth the points by which the seat's side leads, and nothing else shows.
BY_MARGIN = Odds(per_point=1000)


def remarks(view: View, action: Action, rival: Action | None) -> Iterator[Remark]:
    """The facts in favour of `action` over `rival` that the seat can check, strongest first.

    The rival is None only where there is no other choice.
    """
    return strategy_for(view.rules).remarks(view, action, rival)


def facts(view: View, action: Action, rival: Action, size: float) -> Iterator[Remark]:
    """Those remarks that can explain a gap of this size."""
    found = remarks(view, action, rival)
    return (each for each in found if size_of(each, view.rules) >= max(size, TRIFLE))


def reason_for(
    view: View, action: Action, rival: Action, gap: float, trials: Trials | None
) -> Remark:
    """Why `action` leads `rival` by this many points of winning chance.

    A fact comes first if it is big enough. `trials` is None if no play-outs were made or kept.
    """
    foreseen = forecasts(view, action, rival, trials) if trials else _solved(view, action, rival)
    return next(chain(facts(view, action, rival, gap), foreseen), (HintReason.BEST_ON_BALANCE, {}))


def _solved(view: View, action: Action, rival: Action) -> Iterator[Remark]:
    """How the round ends after each, if that can be worked out."""
    strategy = strategy_for(view.rules)
    if not (worths := strategy.solve(view, Knowledge(view), BY_MARGIN)):
        return
    now = strategy.stakes(view, BY_MARGIN).worth(None, view.scores)
    gain, against = (round((worths[each] - now) / BY_MARGIN.per_point) for each in (action, rival))
    if gain > 0 >= against and not view.rules.variant.tiles_score:
        yield HintReason.WINS_BY_FORCE, {}
    elif gain > against and not view.rules.marks:
        yield HintReason.GAINS_BY_FORCE, {"points": gain - against}
