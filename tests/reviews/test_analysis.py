from random import Random

import pytest

from games.bots import HintReason, advise
from games.engine import STYLES, VARIANTS, Rules, parse_action
from games.reviews.analysis import (
    Choice,
    Gap,
    Grade,
    accuracy,
    as_choice,
    reason_for,
    review_choice,
    turns_with_a_choice,
    valuation,
)
from tests.positions import position, random_round, with_hidden_tiles_exchanged


def with_a_choice(rules, random):
    while True:
        positions = (now for now in random_round(rules, random) if now.legal)
        if found := [now for now in positions if len(now.view(now.turn).choices) > 1]:
            return random.choice(found)


@pytest.mark.parametrize(
    ("size", "error", "cost", "grade"),
    [
        (0, 0, 0, Grade.BEST),
        (9, 5, 0, Grade.BEST),
        (0.4, 0.1, 0.4, Grade.GOOD),
        (1.2, 0.3, 1, Grade.GOOD),
        (2.9, 0.8, 2.5, Grade.INACCURACY),
        (3.2, 1.5, 1.5, Grade.INACCURACY),
        (15.5, 5, 2.5, Grade.INACCURACY),
        (4.6, 0, 4.6, Grade.MISTAKE),
        (4.6, 1, 4, Grade.MISTAKE),
        (17, 4, 15, Grade.MISTAKE),
    ],
)
def test_a_gap_is_costed_and_graded_only_as_far_as_it_stands_clear_of_noise(
    size, error, cost, grade
):
    assert (Gap(size, error).cost, Gap(size, error).grade) == (cost, grade)


def test_a_larger_cost_never_has_a_milder_grade_nor_exceeds_the_loss():
    gaps = [Gap(size / 10, error / 10) for size in range(150) for error in range(0, 60, 3)]
    ranks = [list(Grade).index(gap.grade) for gap in sorted(gaps, key=lambda gap: gap.cost)]
    assert ranks == sorted(ranks)
    assert all(gap.cost <= gap.loss and bool(gap.cost) == bool(gap.loss) for gap in gaps)


def test_accuracy_is_the_share_kept_of_what_was_at_stake():
    gaps = {"6-6": Gap(), "5-5": Gap(2), "4-4": Gap(10)}
    best, fair, worst = (Choice(1, 1, 0, tile, 50, gap, gaps) for tile, gap in gaps.items())
    assert [accuracy(its) for its in ([best], [fair], [worst], [best, worst])] == [100, 80, 0, 50]
    assert accuracy([]) is None


@pytest.mark.parametrize(
    "rules", [*(Rules(variant=name) for name in VARIANTS), STYLES["dominican"]], ids=repr
)
def test_no_grade_changes_when_hidden_tiles_are_exchanged(rules, monkeypatch):
    monkeypatch.setattr(valuation, "EFFORT", 0.3)
    random = Random(repr(rules))
    now = with_a_choice(rules, random)
    while (other := with_hidden_tiles_exchanged(now, now.turn, random)).hands == now.hands:
        now = with_a_choice(rules, random)
    played = random.choice(now.legal)
    choice = review_choice(now.view(now.turn), played)
    assert choice == review_choice(other.view(now.turn), played)
    assert 0 <= choice.chance_after <= choice.chance <= 100


def test_what_came_later_in_the_round_has_no_say():
    hands = "6-6 5-4 4-2 3-1 2-0 1-0 3-3", "6-5 6-2 5-5 4-3 2-2 4-4 5-2"
    other_hands = hands[0], "6-1 6-0 5-3 4-1 2-1 1-1 0-0"
    one = position(*hands, actions="5-4, 5-5 left", target=100)
    other = position(*other_hands, actions="5-4, 4-1 right, 3-1 right", target=100)
    first, again = (review_choice(*next(turns_with_a_choice(each))) for each in (one, other))
    assert first == again
    assert first != review_choice(*next(turns_with_a_choice(one)), seed=1)


def test_missing_the_points_on_offer_is_a_mistake_with_that_reason():
    hands = "5-5 6-1 3-2 2-1 4-2 6-2 3-1", "6-5 5-0 4-1 0-0 1-1 2-2 3-3"
    view = position(*hands, variant="fives", target=100, scores=(80, 80)).view(0)
    choice = review_choice(view, parse_action("6-1"))
    assert choice.gap.grade is Grade.MISTAKE
    assert set(choice.reasons) == {action for action, gap in choice.gaps.items() if gap.cost}
    assert reason_for(view, choice, "6-1") == choice.reasons["6-1"]
    assert choice.reasons["6-1"][0] in (HintReason.SCORES, HintReason.GOES_ON_TO_SCORE)
    assert review_choice(view, parse_action(choice.best)).gap.grade is Grade.BEST


def test_a_play_that_the_coach_advises_is_never_marked_down(monkeypatch):
    hands = "5-5 6-1 3-2 2-1 4-2 6-2 3-1", "6-5 5-0 4-1 0-0 1-1 2-2 3-3"
    view = position(*hands, variant="fives", target=100, scores=(80, 80)).view(0)
    assert valuation.best_action(view) == advise(view).action
    monkeypatch.setattr(valuation, "best_action", lambda view: parse_action("6-1"))
    assert review_choice(view, parse_action("6-1")).gap.grade is Grade.BEST


def test_forced_moves_and_ends_that_give_the_same_result_are_no_choice():
    now = position("6-6 6-4 1-0", "6-5 3-3", actions="6-6, 6-5 right, 6-4 left")
    assert [(view.seat, str(played)) for view, played in turns_with_a_choice(now)] == [(0, "6-6")]


def test_a_play_on_an_equal_end_is_valued_as_the_choice_that_stands_for_it():
    view = position("6-6 1-0", "6-5 6-3", actions="6-6").view(1)
    left, right = (review_choice(view, parse_action(f"6-5 {end}")) for end in ("left", "right"))
    assert (left.gap, left.gaps) == (right.gap, right.gaps)
    assert (left.played, right.played) == ("6-5 left", "6-5 right")


def test_every_legal_play_has_a_choice_with_the_same_points_and_ends():
    for seed in range(5):
        for now in random_round(Rules(variant="fives"), Random(seed)):
            for action in now.legal:
                one, other = now.apply(action), now.apply(as_choice(now.view(now.turn), action))
                assert one.scores == other.scores
                assert sorted(one.board.ends) == sorted(other.board.ends)
