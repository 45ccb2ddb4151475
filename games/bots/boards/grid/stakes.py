"""What a play-out on the grid is worth where tiles score as they are laid."""

from games.bots.fast.playout import PlayOut
from games.bots.fast.stakes import PlayOutStakes
from games.engine.tile_sets import TRIANGLES, Mask

_TRIPLES = TRIANGLES.mask_of(tile for tile in TRIANGLES.tiles if tile.is_double)


class PointStakes(PlayOutStakes):
    def worth_of_play_out(self, played: PlayOut) -> float:
        """The play-out's worth. If it was cut short, the tiles still held are estimated too."""
        if not played.cut_short:
            return super().worth_of_play_out(played)
        fits, scores = played.last_move[1].fits, self._view.scores
        gains = [
            p + promise(hand, fits) for p, hand in zip(played.points, played.hands, strict=True)
        ]
        merits = [scores[side[0]] + sum(gains[seat] for seat in side) for side in self._rules.sides]
        return self._chance_from(merits, None) + self._odds.per_point * self._margin(merits)


def promise(hand: Mask, fits: Mask) -> float:
    """Estimate what a hand of triangles will add to its seat's lead in the rest of the round.

    A least-squares fit to 500 rounds between two Mediums.
    """
    fitting, triples = (hand & fits).bit_count(), (hand & _TRIPLES).bit_count()
    return 0.65 * TRIANGLES.pips(hand) - 2.3 * hand.bit_count() + 5.2 * fitting - 10 * triples
