"""The puzzles and lessons that ship."""

from random import Random

import pytest

from games.bots import HintReason, choose
from games.bots.coach import remarks
from games.engine import Play
from games.learning.exercises.library import puzzles, steps_of
from games.learning.exercises.ratings import Rating, next_puzzle
from games.learning.exercises.themes import TAUGHT, Theme, theme_of
from games.learning.render.lessons import LESSONS
from games.reviews.analysis import Grade, review_choice

FRESH = 1234  # A seed that the script does not use.


def test_there_are_enough_puzzles_and_the_heaviest_tile_solves_few():
    exercises, heaviest = [each.exercise for each in puzzles().values()], 0
    for puzzle, exercise in zip(puzzles().values(), exercises, strict=True):
        view = exercise.view
        assert set(puzzle.entry["best"]) == {str(a) for a in view.legal if exercise.is_right(a)}
        assert set(view.choices) == {exercise.best, *exercise.reasons}
        assert all(why is not HintReason.BEST_ON_BALANCE for why, _ in exercise.reasons.values())
        most = max(each.tile.pips for each in view.legal if isinstance(each, Play))
        heaviest += exercise.best.tile.pips == most
    assert len(exercises) >= 300
    assert len({each.view.rules.variant.name for each in exercises}) >= 4
    assert heaviest <= len(exercises) / 3


@pytest.mark.slow
def test_a_fresh_hard_agrees_with_the_puzzles():
    exercises = [each.exercise for each in puzzles().values()]
    agreed = sum(each.is_right(choose(each.view, "hard", Random(FRESH))) for each in exercises)
    assert agreed >= 0.95 * len(exercises)


@pytest.mark.slow
@pytest.mark.parametrize("theme", Theme)
def test_every_steps_answer_is_legal_and_clearly_best_for_the_lessons_reason(theme):
    assert theme in LESSONS
    assert len(steps_of(theme)) == 3
    for step in steps_of(theme):
        assert step.best in step.view.legal
        assert set(step.view.choices) == {step.best, *step.reasons}
        for wrong, reason in step.reasons.items():
            choice = review_choice(step.view, wrong)
            assert (choice.gap.grade, choice.best) == (Grade.MISTAKE, str(step.best))
            assert reason[0] in TAUGHT[theme]
            assert reason in [*remarks(step.view, step.best, wrong), choice.reason]
            assert theme_of(reason[0], step.best, step.view.rules) is theme


def test_a_rating_rises_with_a_solved_puzzle_and_the_more_the_harder_it_was():
    start = Rating()
    easy, hard = (start.after(difficulty, solved=True).skill for difficulty in (600, 1400))
    assert start.after(1000, solved=False).skill < start.skill < easy < hard


@pytest.mark.parametrize("skill", [800, 1300])
def test_the_puzzles_come_to_suit_the_player(skill):
    rating, tried, random, met = Rating(), set(), Random(skill), []
    for _ in range(60):
        puzzle = next_puzzle(rating, tried, 1)
        assert puzzle.id not in tried
        tried.add(puzzle.id)
        met.append(puzzle.difficulty)
        chance = 1 / (1 + 10 ** ((puzzle.difficulty - skill) / 400))
        rating = rating.after(puzzle.difficulty, solved=random.random() < chance)
    assert abs(rating.skill - skill) < 150
    assert skill - 250 < sum(met[-20:]) / 20 < skill + 50
