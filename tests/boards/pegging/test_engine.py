from itertools import chain, pairwise, product

import pytest

from games.engine import VARIANTS, Ending, Play, Reason, Rules
from games.engine.tile_sets import DOUBLE_SIX
from tests.boards.pegging.positions import late_rounds


@pytest.fixture(scope="module")
def rounds():
    return list(late_rounds(20))


def test_the_target_is_61_unless_another_is_given():
    assert Rules(2, "fives-threes").options()["target"] == 61
    assert Rules(2, "fives-threes", target=100).target == 100


def test_the_payouts_are_those_of_every_count_that_two_ends_can_make():
    ends = [(t, t.pips if t.is_double else n) for t in DOUBLE_SIX.tiles for n in t]
    counts = {one + other for (a, one), (b, other) in product(ends, ends) if a != b}
    payouts = {3: 1, 5: 1, 6: 2, 9: 3, 10: 2, 12: 4, 15: 8, 18: 6, 20: 4}
    assert VARIANTS["fives-threes"].payouts == payouts
    assert payouts.keys() == {n for n in counts if n and not (n % 3 and n % 5)}


def test_a_play_scores_its_threes_fives_and_chip_unless_that_passes_the_target(rounds):
    over = 0
    for now, after in chain(*map(pairwise, rounds)):
        seat, action, scored = after.events[-1]
        count = sum(after.board.count)
        worth = sum(count // n for n in (3, 5) if count % n == 0) + (not after.hands[seat])
        worth *= isinstance(action, Play)
        is_over = now.scores[seat] + worth > 61
        assert after.scores[seat] - now.scores[seat] == (0 if is_over else worth)
        assert (Reason.OVER in [item.reason for item in scored]) == is_over
        over += is_over
    assert over


def test_a_play_scores_what_its_view_said_that_it_would(rounds):
    for now in chain(*rounds[:20]):
        for play in (action for action in now.legal if isinstance(action, Play)):
            assert now.view(now.turn).scored_by(play) == now.apply(play).events[-1].scored


def test_a_round_ends_out_or_else_at_the_target_or_else_blocked(rounds):
    for *earlier, last in rounds:
        seat, on_target = last.events[-1].seat, 61 in last.scores
        end = Ending.TARGET if on_target else Ending.BLOCKED
        expected = (end, seat if on_target else None) if last.hands[seat] else (Ending.OUT, seat)
        assert (last.outcome.end, last.outcome.winner, last.outcome.scored) == (*expected, ())
        assert last.winners == (last.rules.side_of(seat) if on_target else None)
        assert all(max(now.scores) < 61 for now in earlier)
    assert {last.outcome.end for *_, last in rounds} == set(Ending)
