"""The coach's reasons in Chickenfoot, using only what the player can see."""

from collections.abc import Iterator
from itertools import chain

from games.bots.knowledge import Knowledge
from games.bots.prospects import seat_to_act
from games.bots.reasons import HintReason, Remark
from games.engine import Action, Play, Stuck, Tile, View
from games.engine.variants.chickenfoot import tree_of
from games.engine.variants.countdown import BLANK, DOUBLE_BLANK


def tree_remarks(view: View, action: Action, rival: Action | None) -> Iterator[Remark]:
    """Reasons for the action over `rival`, strongest first. `rival` is None if it is forced."""
    if isinstance(action, Play) and len(view.hand) == 1:
        yield HintReason.LAST_TILE, {}
    elif isinstance(action, Play) and isinstance(rival, Play):
        knowledge = Knowledge(view)
        yield from _differences(_After(view, knowledge, action), _After(view, knowledge, rival))
    else:
        yield _when_forced(view, action)


def _when_forced(view: View, action: Action) -> Remark:
    foot = tree_of(view.board).foot
    if action is Stuck.PASS:
        return HintReason.PASSES_AFTER_DRAWING if view.drawable else HintReason.MUST_PASS, {}
    if foot:
        reason = HintReason.DRAWS_FOR_A_TOE if action is Stuck.DRAW else HintReason.ONLY_TOE
        return reason, {"number": foot.number}
    return HintReason.MUST_DRAW if action is Stuck.DRAW else HintReason.ONLY_PLAY, {}


class _After:
    """The facts that one play would lead to, for comparing it with another."""

    def __init__(self, view: View, knowledge: Knowledge, play: Play) -> None:
        rules, tree = view.rules, tree_of(view.board_after(play))
        self.tile, self.next_seat = play.tile, rules.seat_after(seat_to_act(view))
        self.blank = rules[BLANK] if play.tile == DOUBLE_BLANK else 0
        kept = [tile for tile in view.hand if tile != play.tile]

        self.starts_foot = play.tile.is_double and tree.foot is not None
        self.toes = sum(map(tree.fits, kept)) if self.starts_foot else 0
        answers = tree.fitting(rules.tile_set) & knowledge.unseen
        self.stops = self.starts_foot and not answers & ~knowledge.lacks[self.next_seat]

        # While a foot is unfinished nothing else fits, so these two would say little.
        self.answers = None if tree.foot else answers.bit_count()
        self.follow_ups = None if tree.foot else sum(map(tree.fits, kept))

        shown = {tip.number for tip in tree.tips}
        self.doubles_with_an_end = {t[0] for t in kept if t.is_double and t[0] in shown}
        self.numbers = set(chain(*kept))
        # The numbers whose double another seat may yet lay.
        unseen = rules.tile_set.tiles_in(knowledge.unseen)
        self.feared = {number for number in play.tile if Tile((number, number)) in unseen}


def _differences(play: _After, rival: _After) -> Iterator[Remark]:
    tile, other = play.tile, rival.tile
    if play.blank > rival.blank:
        yield HintReason.SHEDS_BLANK, {"points": play.blank}
    if play.stops and not rival.stops:
        yield HintReason.FOOT_STOPS, {"seat": play.next_seat, "number": tile[0]}
    if play.toes > rival.toes:
        yield HintReason.HAS_TOES, {"number": tile[0], "tiles": play.toes}
    if rival.starts_foot and not rival.toes and not tile.is_double:
        yield HintReason.AVOIDS_BARE_FOOT, {"number": other[0]}
    if tile.is_double and not other.is_double:
        yield HintReason.SHEDS_DOUBLE, {}
    for number in sorted(play.doubles_with_an_end - rival.doubles_with_an_end):
        if play.answers is not None and other != (number, number):
            yield HintReason.OPENS_FOR_DOUBLE, {"number": number}
    if play.follow_ups and rival.follow_ups is not None and play.follow_ups > rival.follow_ups:
        yield HintReason.MORE_FOLLOW_UPS, {"tiles": play.follow_ups, "against": rival.follow_ups}
    for number in sorted(rival.feared & play.numbers - rival.numbers):
        yield HintReason.KEEPS_A_TOE, {"number": number}
    if play.answers is not None and rival.answers and play.answers < rival.answers:
        yield HintReason.FEWER_ANSWERS, {"tiles": play.answers, "against": rival.answers}
    if tile.pips > other.pips and not rival.blank:
        yield HintReason.SHEDS_MORE, {"pips": tile.pips, "against": other.pips}
