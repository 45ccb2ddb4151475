"""A round of Chickenfoot as a few numbers that change in place, for playing it out quickly.

The shape of the tree never matters to the play, so all that is kept is how many ends show each
number.
"""

from collections.abc import Sequence
from functools import cache

from games.engine import Mask, Play, Rules, View
from games.engine.boards.tree import TOES, number_joined
from games.engine.tile_sets import bits_of
from games.engine.variants.chickenfoot import tree_of
from games.engine.variants.countdown import cost

TreeMove = tuple[Mask, int]  # A tile, and the number that it is laid against.


class Tables:
    """Facts about each tile and number, to look up."""

    def __init__(self, rules: Rules) -> None:
        tile_set = rules.tile_set
        self.suits, self.numbers = tile_set.suits, tile_set.tile_of
        self.costs = {bit: cost(rules, tile) for bit, tile in tile_set.tile_of.items()}
        self.doubles = tile_set.mask_of(tile for tile in tile_set.tiles if tile.is_double)
        # The tiles that show any of some numbers, given as a bit for each number.
        self.showing = [0]
        for suit in self.suits:
            self.showing += [tiles | suit for tiles in self.showing]


tables_for = cache(Tables)


class QuickRound:
    """A mutable round that holds only the acting seat's hand, until `dealt` adds the rest."""

    __slots__ = (
        "boneyard", "ends", "foot", "hands", "missing", "open", "over", "stuck", "tables", "turn",
        "turns", "unlaid",
    )  # fmt: skip

    tables: Tables
    hands: list[Mask]
    boneyard: list[Mask]  # The next tile last.
    unlaid: Mask
    ends: list[int]  # How many tips show each number.
    open: int  # A bit for each number that some tip shows.
    foot: int  # The number of the latest foot.
    missing: int  # The toes that it must still get.
    turn: int
    over: bool
    turns: int  # How many have ended since the view.
    stuck: int  # See `Sequel.stuck`.

    @classmethod
    def seen_in(cls, view: View) -> "QuickRound":
        tree, tile_set, quick = tree_of(view.board), view.rules.tile_set, cls()
        assert view.turn is not None
        quick.tables, quick.turn, quick.over = tables_for(view.rules), view.turn, False
        quick.hands = [tile_set.mask_of(view.hand) * (s == view.seat) for s in view.rules.seats]
        quick.boneyard, quick.turns, quick.stuck = [], 0, 0
        laid = (tree.root, *(play.tile for play in tree.laid))
        quick.unlaid = tile_set.whole - tile_set.mask_of(laid)
        shown = [tip.number for tip in tree.tips]
        quick.ends = [shown.count(number) for number in tile_set.numbers]
        quick.open = sum(1 << number for number in set(shown))
        quick.foot, quick.missing = (tree.foot.number, tree.foot.missing) if tree.foot else (0, 0)
        return quick

    def dealt(self, hands: Sequence[Mask], boneyard: Sequence[Mask]) -> "QuickRound":
        """A copy of the round with these hands, and this boneyard with its next tile first."""
        other = QuickRound()
        other.hands, other.boneyard, other.ends = list(hands), list(boneyard[::-1]), self.ends[:]
        other.tables, other.unlaid, other.open = self.tables, self.unlaid, self.open
        other.foot, other.missing = self.foot, self.missing
        other.turn, other.over, other.turns, other.stuck = self.turn, self.over, 0, 0
        return other

    def fitting(self) -> Mask:
        """Every tile of the set that could be laid now."""
        return self.tables.showing[1 << self.foot if self.missing else self.open]

    def lay(self, tile: Mask, near: int) -> None:
        """Lay a tile for the seat to act, and end its turn."""
        high, low = self.tables.numbers[tile]
        seat, ends = self.turn, self.ends
        self.hands[seat] ^= tile
        self.unlaid ^= tile
        if self.missing:
            self.missing -= 1
        else:
            ends[near] -= 1
            if not ends[near]:
                self.open ^= 1 << near
        if high == low:
            self.foot, self.missing = near, TOES
        else:
            ends[high + low - near] += 1
            self.open |= 1 << high + low - near
        if self.missing and not self.unlaid & self.tables.suits[near]:
            self.missing = 0
        self.over = not self.hands[seat]
        self.turn, self.turns = (seat + 1) % len(self.hands), self.turns + 1

    def playable(self) -> Mask:
        """The tiles that the seat to act can lay, after drawing if it must.

        If there are none, its turn ends, or the round does.
        """
        seat, fitting = self.turn, self.fitting()
        if tiles := self.hands[seat] & fitting:
            return tiles
        self.stuck |= 1 << self.turns
        if self.boneyard:
            drawn = self.boneyard.pop()
            self.hands[seat] |= drawn
            if drawn & fitting:
                return drawn
        self.over = not (self.boneyard or self.unlaid & fitting)
        self.turn, self.turns = (seat + 1) % len(self.hands), self.turns + 1
        return 0

    def penalties(self) -> list[int]:
        """What each seat would add to its score if the round ended now."""
        return [sum(map(self.tables.costs.__getitem__, bits_of(hand))) for hand in self.hands]


def move_of(view: View, play: Play) -> TreeMove:
    return view.rules.tile_set.bit_of[play.tile], number_joined(play)
