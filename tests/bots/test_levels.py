import os
import subprocess
import sys
from pathlib import Path
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from games.bots import LEVELS, advise, choose
from games.engine import VARIANTS, Match, Rules
from tests.positions import (
    EVERY_RULES,
    any_rules,
    position,
    random_round,
    seeds,
    with_hidden_tiles_exchanged,
)

CHOICES_IN_EVERY_VARIANT = """
from random import Random
from games.bots import LEVELS, choose
from games.engine import VARIANTS, Rules
from tests.positions import random_round

for variant in VARIANTS:
    positions = [now for now in random_round(Rules(3, variant), Random(5)) if len(now.legal) > 1]
    for now in positions[:3]:
        print([str(choose(now.view(now.turn), level, Random(1))) for level in LEVELS])
"""


def with_a_choice(rules, random):
    positions = [now for now in random_round(rules, random) if now.legal]
    return random.choice([now for now in positions if len(now.legal) > 1] or positions)


@pytest.mark.parametrize("variant", VARIANTS)
@settings(max_examples=4)
@given(data=st.data(), seed=seeds)
def test_no_choice_and_no_hint_changes_when_hidden_tiles_are_exchanged(variant, data, seed):
    rules = data.draw(st.sampled_from([r for r in EVERY_RULES if r.variant.name == variant]))
    random = Random(seed)
    now = with_a_choice(rules, random)
    view = now.view(now.turn)
    other = with_hidden_tiles_exchanged(now, now.turn, random).view(now.turn)
    for level in LEVELS:
        assert choose(view, level, Random(seed)) == choose(other, level, Random(seed))
    assert advise(view) == advise(other)


@pytest.mark.slow
@settings(max_examples=25)
@given(any_rules, seeds)
def test_every_level_takes_a_legal_action_that_keeps_the_line_balanced(rules, seed):
    now = with_a_choice(rules, Random(seed))
    view = now.view(now.turn)
    for level in LEVELS:
        action = choose(view, level, Random(seed))
        assert action in view.legal
        assert action in view.choices


def test_ends_with_the_same_result_are_one_choice_on_the_shorter_arm():
    now = position("6-6 3-1 6-2 0-0", "6-3 6-1 5-5", actions="6-6, 6-3 left, 3-1 left, 6-1 left")
    assert {str(choose(now.view(0), level, Random(0))) for level in LEVELS} == {"6-2 right"}


@pytest.mark.slow
def test_choices_are_the_same_in_every_process():
    def printed(hash_seed):
        command = [sys.executable, "-c", CHOICES_IN_EVERY_VARIANT]
        environment = {**os.environ, "PYTHONHASHSEED": hash_seed}
        return subprocess.check_output(command, env=environment, cwd=Path(__file__).parents[2])

    assert printed("1") == printed("2") != b""


def test_easy_tries_every_choice():
    view = position("6-6 5-1 3-2", "4-4 1-0").view(0)
    assert {choose(view, "easy", Random(seed)) for seed in range(30)} == set(view.legal)


def test_an_unknown_level_is_refused():
    with pytest.raises(ValueError, match="one of easy, medium, hard, not 'heaviest'"):
        choose(position("6-6", "1-0").view(0), "heaviest", Random(0))


@pytest.mark.parametrize(
    "view",
    [
        position("6-6 1-1", "1-0").view(1),
        position("6-6 1-1", "1-0").view(None),
        position("6-6", "1-0", actions="6-6").view(0),
        Match(Rules(), ("Ana", "Ben")).view(0),
    ],
    ids=["waiting", "onlooker", "round over", "not dealt"],
)
def test_a_view_that_is_not_to_act_is_refused(view):
    with pytest.raises(ValueError, match="not this view's turn"):
        choose(view, "easy", Random(0))
    with pytest.raises(ValueError, match="not this view's turn"):
        advise(view)
