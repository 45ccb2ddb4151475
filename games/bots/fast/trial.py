"""Trying plays on the fast model, in the variants that it knows."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from random import Random

from games.bots.knowledge import Knowledge
from games.bots.prospects import seat_to_act
from games.bots.search.race import Effort
from games.bots.search.sampling import Dealer
from games.bots.search.sequel import Sequel, ending_of
from games.engine import Action, Mask, View

from .board import FastMove
from .playout import PlayOut, play_out
from .stakes import PlayOutStakes
from .weights import Weights

# The chance of the plays seen, had each seat taken these tiles in this order.
Likelihood = Callable[[Sequence[Sequence[Mask]]], float]


class FastTrial:
    def __init__(
        self,
        view: View,
        knowledge: Knowledge,
        random: Random,
        *,
        stakes: PlayOutStakes,
        moves: Mapping[Action, FastMove],
        weights: Weights,
        effort: Effort,
        likelihood: Likelihood | None,
    ) -> None:
        self._seat, self._knowledge, self._moves = seat_to_act(view), knowledge, moves
        self._dealer = Dealer(view, knowledge, random)
        self._likelihood, self._stakes = likelihood, stakes
        self.effort = effort
        self._drawing = view.rules.variant.drawing
        self.merits = self._merits(view, weights)

    def on_a_new_deal(self, actions: Iterable[Action]) -> tuple[float, list[float]]:
        weight, played = self._play_outs(actions)
        return weight, list(map(self._stakes.worth_of_play_out, played))

    def foresee(self, actions: Iterable[Action]) -> tuple[float, list[Sequel]]:
        weight, played = self._play_outs(actions)
        return weight, list(map(self._sequel, played))

    def _play_outs(self, actions: Iterable[Action]) -> tuple[float, list[PlayOut]]:
        taken, world = self._dealer.deal()
        unlaid, lacks, horizon = self._knowledge.unlaid, self._knowledge.lacks, self.effort.horizon
        seat, moves = self._seat, self._moves
        return self._likelihood(taken) if self._likelihood else 1, [
            play_out(world, seat, moves[action], unlaid, lacks, horizon, self._drawing)
            for action in actions
        ]

    def _sequel(self, played: PlayOut) -> Sequel:
        worth = self._stakes.worth_of_play_out(played)
        end = None if played.cut_short else ending_of(played.hands)
        return Sequel(worth, end, played.hands, played.stuck, played.points)

    def _merits(self, view: View, weights: Weights) -> Mapping[Action, float]:
        tile_set = view.rules.tile_set
        hand, knowledge = tile_set.mask_of(view.hand), self._knowledge
        feared = knowledge.unseen & ~knowledge.lacks[view.rules.seat_after(self._seat)]
        return {
            play: weights.merit(tile_set.tile_of[tile], board.fits, points, hand ^ tile, feared)
            for play, (tile, board, points) in self._moves.items()
        }
