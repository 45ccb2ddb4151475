"""The coach's reasons in Mexican Train, using only what the player can see."""

from collections.abc import Iterator

from games.bots.prospects import seat_to_act
from games.bots.reasons import HintReason, Remark
from games.engine import Action, Play, Stop, Stuck, View
from games.engine.boards.trains import OnTrain
from games.engine.variants.countdown import BLANK, DOUBLE_BLANK
from games.engine.variants.train import trains_of

from .planning import planner_for

_FORCED: dict[Action, HintReason] = {
    Stuck.DRAW: HintReason.DRAWS_FOR_A_TRAIN,
    Stuck.PASS: HintReason.PASSES_WITH_MARKER,
    Stop.DONE: HintReason.CHAIN_ENDS,
}


def train_remarks(view: View, action: Action, rival: Action | None) -> Iterator[Remark]:
    """Reasons for the action over `rival`, strongest first. `rival` is None if it is forced."""
    board = trains_of(view.board)
    if isinstance(action, Play) and len(view.hand) == 1:
        yield HintReason.LAST_TILE, {}
    elif rival is None and not isinstance(action, Play):
        yield _FORCED[action], {}
    elif rival is None and board.to_cover:
        yield HintReason.ONLY_COVER, {"number": board.to_cover.end}
    elif rival is None:
        yield HintReason.ONLY_PLAY, {}
    elif not isinstance(action, Play):
        yield HintReason.HOLDS_BACK, {}
    elif not isinstance(rival, Play):
        yield HintReason.CHAIN_GOES_ON, {"tiles": _After(view, action).length}
    else:
        differences = _in_the_opening if board.in_opening else _differences
        yield from differences(_After(view, action), _After(view, rival))


class _After:
    """The facts that one play would lead to, for comparing it with another."""

    def __init__(self, view: View, play: Play) -> None:
        seat, before = seat_to_act(view), trains_of(view.board)
        after, planner = trains_of(view.board_after(play)), planner_for(view.rules)
        assert isinstance(play.place, OnTrain)
        self.tile, self.owner = play.tile, play.place.owner
        self.is_own, self.is_private = self.owner == seat, not after.train(seat).marked
        self.unmarks = self.is_private and before.train(seat).marked
        self.frees = self.owner not in (seat, None) and before.train(self.owner).marked
        self.frees &= not play.tile.is_double
        self.blank = view.rules[BLANK] if play.tile == DOUBLE_BLANK else 0

        kept = [tile for tile in view.hand if tile != play.tile]
        self.plan = planner.plan(view.rules.tile_set.mask_of(kept), after.train(seat).end)
        # The length and pips of the train that the seat can still lay, with this tile if it goes
        # there.
        self.length = self.is_own + len(self.plan)
        self.weight = self.is_own * play.tile.pips + sum(planner.pips[bit] for bit in self.plan)

        binds = after.to_cover == after.train(self.owner)
        self.covers = binds and any(play.tile[0] in tile for tile in kept)
        self.is_bare = binds and not self.covers
        ends = {train.end for train in after.open_to(seat)}
        self.follow_ups = None if after.to_cover else sum(not ends.isdisjoint(t) for t in kept)


def _in_the_opening(play: _After, rival: _After) -> Iterator[Remark]:
    if play.length > rival.length:
        yield HintReason.LONGER_TRAIN, {"tiles": play.length, "against": rival.length}
    elif play.weight > rival.weight:
        yield HintReason.HEAVIER_TRAIN, {"pips": play.weight, "against": rival.weight}
    elif play.length == rival.length:
        yield HintReason.AS_LONG_A_TRAIN, {"tiles": play.length}


def _differences(play: _After, rival: _After) -> Iterator[Remark]:
    if play.unmarks and not rival.unmarks:
        yield HintReason.UNMARKS, {}
    if play.blank > rival.blank:
        yield HintReason.SHEDS_BLANK, {"points": play.blank}
    if play.covers and not rival.covers:
        yield HintReason.COVERS_OWN_DOUBLE, {}
    if play.length > rival.length:
        yield HintReason.LONGER_TRAIN, {"tiles": play.length, "against": rival.length}
    is_spare = not play.is_own and play.length >= rival.length
    if is_spare and rival.is_own and play.is_private:
        yield HintReason.KEEPS_PRIVATE, {}
    if rival.is_bare and not play.is_bare:
        yield HintReason.AVOIDS_BARE_DOUBLE, {}
    if rival.frees and not play.frees and rival.owner is not None:
        yield HintReason.LEAVES_MARKED_TRAIN, {"seat": rival.owner}
    if play.tile.pips > rival.tile.pips and not rival.blank:
        yield HintReason.SHEDS_MORE, {"pips": play.tile.pips, "against": rival.tile.pips}
    if play.follow_ups and rival.follow_ups is not None and play.follow_ups > rival.follow_ups:
        yield HintReason.MORE_FOLLOW_UPS, {"tiles": play.follow_ups, "against": rival.follow_ups}
