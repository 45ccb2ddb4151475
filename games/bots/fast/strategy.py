"""The strategy of a board that has a fast model."""

from contextlib import suppress
from random import Random

from games.bots.knowledge import Knowledge
from games.bots.search.race import Effort, Trial
from games.bots.search.stakes import Odds
from games.bots.strategy import Strategy
from games.engine import Action, Board, Play, Rules, View

from .board import FastBoard, FastMove
from .solver import TooDeep, solve
from .stakes import PlayOutStakes
from .trial import FastTrial, Likelihood
from .weights import Weights, adapted


class FastStrategy(Strategy):
    """A strategy that searches on the fast model.

    A variant that is not in `weights` falls back to the engine, since the model may not play it
    correctly.
    """

    # For each variant that the model plays exactly, by name: weights for two players, and for more.
    weights: dict[str, tuple[Weights, Weights]]

    def fast_board(self, board: Board, weights: Weights) -> FastBoard:
        """The model of a board with at least one tile on it."""
        raise NotImplementedError

    def effort(self, rules: Rules) -> Effort:
        raise NotImplementedError

    def stakes(self, view: View, odds: Odds) -> PlayOutStakes:
        return PlayOutStakes(view, odds)

    def likelihood(self, view: View, knowledge: Knowledge) -> Likelihood | None:
        """A function that weights a supposed deal by the plays seen, or None for no weighting."""
        return None

    def models(self, rules: Rules) -> bool:
        return rules.variant.name in self.weights

    def weights_for(self, rules: Rules) -> Weights:
        usual = self.weights[rules.variant.name][rules.players > 2]
        return adapted(usual, rules.tile_set, bool(rules.marks))

    def fast_moves(self, view: View) -> dict[Action, FastMove]:
        """Each play among the view's choices, as the model sees it."""
        weights, bit_of = self.weights_for(view.rules), view.rules.tile_set.bit_of
        return {
            play: (
                bit_of[play.tile],
                self.fast_board(view.board_after(play), weights),
                view.points_for(play),
            )
            for play in view.choices
            if isinstance(play, Play)
        }

    def solve(self, view: View, knowledge: Knowledge, odds: Odds) -> dict[Action, float] | None:
        if self.models(view.rules) and view.rules.players == 2 and not view.boneyard_size:
            with suppress(TooDeep):
                return solve(view, knowledge, self.stakes(view, odds), self.fast_moves(view))
        return None

    def trial(self, view: View, knowledge: Knowledge, random: Random, odds: Odds) -> Trial:
        if not self.models(view.rules):
            return super().trial(view, knowledge, random, odds)
        return FastTrial(
            view,
            knowledge,
            random,
            stakes=self.stakes(view, odds),
            moves=self.fast_moves(view),
            weights=self.weights_for(view.rules),
            effort=self.effort(view.rules),
            likelihood=self.likelihood(view, knowledge),
        )
