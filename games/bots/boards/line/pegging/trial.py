"""Trying plays on the fast model, with every seat minding what its side needs."""

from collections.abc import Iterable, Mapping, Sequence
from operator import itemgetter
from random import Random

from games.bots.knowledge import Knowledge
from games.bots.prospects import seat_to_act
from games.bots.search.race import Effort
from games.bots.search.sampling import Dealer
from games.bots.search.sequel import Sequel, ending_of
from games.bots.search.stakes import Stakes
from games.engine import Action, Ending, Mask, Play, View

from .ends import NO_TARGET, Move, ends_of, move_to, paid
from .reading import PeggingReader


class PeggingTrial:
    # This keeps 95% of choices within 150 ms of CPU, as the arena shows.
    effort = Effort(play_outs=2200, horizon=28, shortlist=8, glance=0.3)

    def __init__(self, view: View, knowledge: Knowledge, random: Random, stakes: Stakes) -> None:
        self._view, self._knowledge, self._stakes = view, knowledge, stakes
        self._seat, self._dealer = seat_to_act(view), Dealer(view, knowledge, random)
        self._reader = PeggingReader(view, knowledge)
        self._sides = list(map(view.rules.side_of, view.rules.seats))
        self._target = view.rules.target or NO_TARGET
        self.moves: Mapping[Action, Move] = {
            play: move_to(view.board_after(play), view.rules.variant)
            for play in view.choices
            if isinstance(play, Play)
        }
        self.merits = self._merits()

    def on_a_new_deal(self, actions: Iterable[Action]) -> tuple[float, list[float]]:
        weight, sequels = self.foresee(actions)
        return weight, [sequel.worth for sequel in sequels]

    def foresee(self, actions: Iterable[Action]) -> tuple[float, list[Sequel]]:
        taken, world = self._dealer.deal()
        sequels = [self.play_out(world.hands, self.moves[action]) for action in actions]
        return self._reader.likelihood(taken), sequels

    def play_out(self, dealt: Sequence[Mask], move: Move) -> Sequel:
        """How the round goes on from this move, to its end."""
        hands, scores, lacks = list(dealt), list(self._view.scores), list(self._knowledge.lacks)
        seat, players, target, unlaid = self._seat, len(hands), self._target, self._knowledge.unlaid
        gains, turn, stuck = [0] * players, 0, 0
        while True:
            tile, ends, points = move
            hands[seat] ^= tile
            unlaid ^= tile
            if points := paid(points, target - scores[seat], not hands[seat]):
                gains[seat] += points
                for each in self._sides[seat]:
                    scores[each] += points
            if not hands[seat] or scores[seat] == target or not sum(hands) & ends.fits:
                end = Ending.TARGET if hands[seat] and scores[seat] == target else ending_of(hands)
                return Sequel(self._stakes.worth(None, scores), end, hands, stuck, gains)
            turn += 1
            while not (hand := hands[seat := (seat + 1) % players]) & ends.fits:
                lacks[seat] |= ends.fits
                stuck |= 1 << turn
                turn += 1
            if len(only := ends.moves.get(hand & ends.fits, [])) == 1:
                move = only[0]
                continue
            after = (seat + 1) % players
            feared, held = unlaid & ~(hand | lacks[after]), hands[after].bit_count()
            merits = ends.merits(hand, target - scores[seat], feared, held, target - scores[after])
            move = max(merits, key=itemgetter(0))[1]

    def _merits(self) -> Mapping[Action, float]:
        view, knowledge, after = (
            self._view,
            self._knowledge,
            self._view.rules.seat_after(self._seat),
        )
        found = ends_of(view.board, view.rules.variant).merits(
            view.rules.tile_set.mask_of(view.hand),
            self._target - view.scores[self._seat],
            knowledge.unseen & ~knowledge.lacks[after],
            view.hand_sizes[after],
            self._target - view.scores[after],
        )
        by_move = {move: merit for merit, move in found}
        return {play: by_move[move] for play, move in self.moves.items()}
