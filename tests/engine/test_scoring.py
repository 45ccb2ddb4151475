"""How rounds end and score, on positions small enough to read."""

from games.engine import Ending, ScoreItem, next_start
from tests.positions import position


def test_going_out_scores_the_opponents_pips():
    now = position("6-6", "5-4 2-1", "3-0", actions="6-6")
    assert (now.outcome.end, now.scores) == (Ending.OUT, (15, 0, 0))
    assert now.scored == [ScoreItem(0, "hands", 15, added=(12, 3))]


def test_a_blocked_round_scores_the_difference():
    now = position("6-6 2-1", "5-5", variant="block", actions="6-6")
    assert (now.outcome.end, now.scores) == (Ending.BLOCKED, (7, 0))
    assert now.scored == [ScoreItem(0, "hands", 7, added=(10,), deducted=(3,))]


def test_a_tied_block_has_no_winner_and_the_opening_tile_leads_again():
    now = position("6-6 2-1", "3-0", variant="block", actions="6-6")
    assert (now.outcome.winner, now.scored) == (None, [])
    assert next_start(now.rules, now) == (2, (0, 0), None, 0)


def test_of_blocked_partners_the_lighter_wins_for_both():
    now = position("6-6 4-1", "3-3", "1-0", "2-2", variant="block", teams=True, actions="6-6")
    assert now.outcome.scored == (ScoreItem(2, "hands", 4, added=(6, 4), deducted=(5, 1)),)


def test_all_fives_scores_the_last_tile_and_then_the_rounded_hands():
    now = position("5-5", "6-2", variant="fives", actions="5-5")
    assert now.scored == [ScoreItem(0, "count", 10, (5, 5)), ScoreItem(0, "hands", 10, (8,))]
    assert next_start(now.rules, now) == (2, (20, 0), 0, 1)


def test_a_shared_highest_score_past_the_target_plays_another_round():
    assert position("6-6", "5-0", scores=(100, 105), actions="6-6").winners is None
    assert position("6-6", "5-1", scores=(100, 105), actions="6-6").winners == (0,)
