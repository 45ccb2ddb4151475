from itertools import chain
from random import Random

import pytest

from games.engine import Play, parse_action, pips
from tests.positions import EVERY_RULES, award, random_round, with_hidden_tiles_exchanged


@pytest.fixture(scope="module")
def rounds():
    """Two rounds under every variant and option."""
    random = Random(1)
    return [list(random_round(rules, random)) for rules in EVERY_RULES for _ in range(2)]


def test_hands_board_and_boneyard_are_always_exactly_the_set(rounds):
    for now in chain(*rounds):
        laid = (play.tile for play in now.board.laid)
        assert sorted(chain(*now.hands, now.boneyard, laid)) == sorted(now.rules.tile_set.tiles)


def test_every_round_ends_out_or_with_nothing_to_play_or_draw(rounds):
    for *_, last in rounds:
        assert last.outcome.hands == last.hands
        if all(last.hands):
            assert not any(last.board.plays(tile) for tile in chain(*last.hands))
            assert not last.view(None).drawable


def test_going_out_scores_the_opponents_pips_to_within_rounding(rounds):
    for *_, last in rounds:
        if not all(last.hands):
            side = last.rules.side_of(last.hands.index(()))
            left = sum(pips(hand) for seat, hand in enumerate(last.hands) if seat not in side)
            assert abs(award(last.outcome) - left) <= 2 * bool(last.board.count)


def test_a_view_is_the_same_whatever_the_hidden_tiles_are(rounds):
    random = Random(2)
    for positions in rounds:
        now = random.choice(positions[:-1])
        for seat in (*now.rules.seats, None):
            assert with_hidden_tiles_exchanged(now, seat, random).view(seat) == now.view(seat)


def test_every_legal_action_reads_back_from_its_notation(rounds):
    for now in chain(*rounds[::4]):
        assert [parse_action(str(action)) for action in now.legal] == list(now.legal)


def test_plays_that_share_a_choice_have_the_same_future(rounds):
    def future(board):
        follow_ups = (board.lay(play) for tile in tiles for play in board.plays(tile))
        return sum(board.count), tuple(sorted((b.laid[-1].tile, sum(b.count)) for b in follow_ups))

    for now in chain(*rounds[::5]):
        if now.rules.variant.name == "triangles":
            continue
        tiles = [*chain(*now.hands), *now.boneyard]
        for tile in {action.tile for action in now.legal if isinstance(action, Play)}:
            offered = {future(now.board.lay(play)) for play in now.board.choices(tile)}
            assert offered == {future(now.board.lay(play)) for play in now.board.plays(tile)}
