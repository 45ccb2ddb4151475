"""What the network thinks of each choice, in a game with opening turns."""

from pathlib import Path

from games.bots.network import network_at
from games.bots.prospects import seat_to_act
from games.engine import Action, Play, Rules, Stop, Stuck, Tile, Tiles, View
from games.engine.boards.trains import OnTrain
from games.engine.variants.countdown import BLANK
from games.engine.variants.train import CHAIN, SET, trains_of

from .chains import LENGTHS, OF_EACH, Chain, Links, end_of, extended, flip, length_of, shortlist
from .features import Turn, Yard, describe, note_done, note_miss

PATH = Path(__file__).with_name("trains.json")
# The rules that it was trained on, in turn.
TRAINED_ON = (
    Rules(4, "train", chain=True, rounds=1),
    Rules(2, "train", chain=True, rounds=1),
    Rules(4, "train", chain=True, rounds=1),
    Rules(4, "train", chain=True, rounds=4),
    Rules(4, "train", chain=True, rounds=1),
    Rules(3, "train", chain=True, rounds=2, blank=50),
)
UNLISTED = -1000.0  # The merit of a tile that begins none of the openings on the shortlist.
GOING_OUT = 1000.0  # In an opening turn that is too rare for the network to have learnt its worth.


def knows(rules: Rules) -> bool:
    return bool(rules[CHAIN]) and rules[SET] == 12 and rules.players <= 4


def choice(view: View) -> Action:
    """The choice with the best score."""
    if len(view.choices) == 1:
        return view.choices[0]
    found = merits(view)
    return max(found, key=found.__getitem__)


def merits(view: View) -> dict[Action, float]:
    """Each choice's score. In an opening turn, it is that of the best opening that begins so."""
    yard, turn = yard_of(view), turn_of(view)

    def score(train: int, chain: Chain) -> float:
        if length_of(chain) == len(view.hand):
            return GOING_OUT
        row: list[float] = []
        describe(yard, turn, train, chain, row)
        return network_at(PATH).score(row)

    found = dict.fromkeys(view.choices, UNLISTED)
    if not turn.openings:
        for play in view.choices:
            assert isinstance(play, Play)
            assert isinstance(play.place, OnTrain)
            train = len(yard.sizes) if play.place.owner is None else play.place.owner
            found[play] = score(train, extended(0, play.tile.pips - yard.ends[train]))
        return found
    start, chains = yard.ends[turn.seat], [0] * LENGTHS * OF_EACH
    shortlist(turn.hand, start, chains, chains.copy())
    for chain in filter(None, chains):
        first = end_of(start, chain >> 4 * (length_of(chain) - 1))
        play = Play(Tile.of((start, first)), OnTrain(turn.seat))
        found[play] = max(found[play], score(turn.seat, chain))
    if Stop.DONE in found and length_of(max(chains)) < LENGTHS:
        found[Stop.DONE] = score(turn.seat, 0)
    return found


def yard_of(view: View) -> Yard:
    board, rules = trains_of(view.board), view.rules
    unlaid = set(rules.tile_set.tiles) - {board.engine, *(play.tile for play in board.laid)}
    doubles = {place: order for order, place in enumerate(board.doubles, 1)}
    return Yard(
        ends=[train.end for train in board.trains],
        marked=[int(train.marked) for train in board.trains],
        doubles=[doubles.get(train.place, 0) for train in board.trains],
        unlaid=_links(rules, tuple(unlaid)),
        sizes=list(view.hand_sizes),
        could_hold=_could_hold(view),
    )


def turn_of(view: View) -> Turn:
    rules, seat = view.rules, seat_to_act(view)
    assert rules.rounds
    return Turn(
        seat=seat,
        hand=_links(rules, view.hand),
        openings=sum(view.hand_sizes[each] > 0 for each in trains_of(view.board).openers),
        drawable=view.drawable,
        rounds_left=rules.rounds - view.start.number,
        lead=min(view.scores[:seat] + view.scores[seat + 1 :]) - view.scores[seat],
        blank=rules[BLANK],
    )


def _links(rules: Rules, tiles: Tiles) -> Links:
    links = [0] * len(rules.tile_set.numbers)
    for tile in tiles:
        flip(links, *tile)
    return links


def _could_hold(view: View) -> list[list[float]]:
    rules, has_drawn = view.rules, False
    could_hold = [[1.0 * rules.hand_size] * len(rules.tile_set.numbers) for _ in rules.seats]
    for board, (seat, action, _) in view.past():
        if isinstance(action, Stuck):
            numbers = sum({1 << train.end for train in trains_of(board).open_to(seat)})
            note_miss(could_hold[seat], numbers, has_drawn)
        elif action is Stop.DONE:
            note_done(could_hold[seat], trains_of(board).train(seat).end)
        has_drawn = action is Stuck.DRAW
    return could_hold
