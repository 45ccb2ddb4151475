from functools import cache
from statistics import mean

import pytest

from games.engine import Rules
from tests.render.boards.fits import BOARDS, fits, lines_of


@cache
def rounds(*variants):
    """For each size of window, the plays of the same random rounds for two to four players."""
    played = [lines_of(Rules(2 + n % 3, variant), n) for variant in variants for n in range(60)]
    return dict(zip(BOARDS, fits(played, BOARDS.values()), strict=True))


def least(plays, laid=None):
    return min(play["size"] for each in plays for play in each[:laid])


@pytest.mark.slow
@pytest.mark.parametrize(
    ("window", "up_to_8", "up_to_16", "always"),
    [
        ((360, 560), 27, 21, 18),
        ((360, 640), 30, 24, 18),
        ((390, 844), 36, 30, 24),
        ((740, 360), 22, 18, 15),
        ((820, 1180), 56, 48, 40),
        ((1024, 700), 40, 32, 27),
        ((1440, 900), 56, 46, 38),
    ],
)
def test_tiles_shrink_only_so_far_in_draw_and_block(window, up_to_8, up_to_16, always):
    plays = rounds("draw", "block")[window]
    assert least(plays, 8) >= up_to_8
    assert least(plays, 16) >= up_to_16
    assert least(plays) >= always


@pytest.mark.parametrize("window", BOARDS)
def test_all_fives_seldom_needs_zooming(window):
    plays = rounds("fives")[window]
    assert mean(least([each]) < 14 for each in plays) < 0.05


@pytest.mark.parametrize("variants", [("draw", "block"), ("fives",)])
def test_the_line_moves_only_a_few_times_a_round(variants):
    for plays in rounds(*variants).values():
        assert mean(sum(play["moved"] for play in each) for each in plays) < 6
        assert max(sum(play["relaid"] for play in each) for each in plays) <= 4
