"""Which reason is given for a gap, and what the play-outs are said to show."""

import pytest

from games.bots import HintReason, advise
from games.bots.coach import Trials, reason_for
from games.bots.search.sequel import Sequel
from games.engine import Ending, parse_action
from games.render import forecasts
from games.render.hints import Rival, explain, explain_hint
from tests.positions import position

NAMES = ["Ana", "Ben", "Cai", "Dee"]
HANDS = "6-6 6-5 6-4 5-4 1-0", "6-2 2-2 1-1", "3-2 3-3 0-0", "6-3 2-1 3-0"
THEN = "6-6, 6-2 left, 3-2 left, 6-3 left"
# Only one pip tells Ana's two plays apart. Cai is her partner.
VIEW = position(*HANDS, variant="block", teams=True, target=100, actions=THEN).view(0)
LIGHT, HEAVY = sorted(VIEW.choices, key=lambda play: play.tile.pips)
mask = VIEW.rules.tile_set.mask_of


def sequel(worth, end=Ending.OUT, stuck=0, **hands):
    """A play-out in which each seat is left with 1-1, unless its name says otherwise."""
    left = [hands.get(name, "1-1").split() for name in NAMES]
    return Sequel(worth, end, [mask(parse_action(t).tile for t in its) for its in left], stuck)


def trials(good, bad, good_in_ten=(7, 4)):
    """100 deals, on so many in ten of which each play leads to the good sequel."""
    one, other = ([good if n % 10 < share else bad for n in range(100)] for share in good_in_ten)
    return Trials([1] * 100, {HEAVY: one, LIGHT: other})


def words(found, gap=17):
    return explain(*reason_for(VIEW, HEAVY, LIGHT, gap, found), NAMES, Rival("six-four"))


@pytest.mark.parametrize(
    ("good", "bad", "expected"),
    [
        ({"stuck": 1 << 1}, {}, "Ben is stuck next turn 70% of the time, against 40%"),
        ({}, {"stuck": 1 << 4}, "Your risk of being stuck next turn is 30%, against 60%"),
        ({}, {"stuck": 1 << 2}, "partner’s risk of being stuck next turn is 30%, against 60%"),
        ({"stuck": 1 << 7 | 1 << 11}, {}, "Dee is stuck 1.4 times on average, against 0.8"),
        ({}, {"stuck": 1 << 8 | 1 << 12}, "You are stuck 0.6 times on average, against 1.2"),
        ({"end": Ending.BLOCKED}, {}, "A block suits you, and comes 70% of the time, against 40%"),
        ({}, {"end": Ending.BLOCKED}, "would hurt you, and comes 30% of the time, against 60%"),
        ({"Ana": ""}, {}, "You go out 70% of the time, against 40%"),
        ({"Cai": ""}, {}, "You or your partner go out 70% of the time, against 40%"),
        ({}, {"Dee": ""}, "Dee goes out 30% of the time, against 60%"),
        ({}, {"Ana": "6-6"}, "You are left with 5 pips on average, against 8"),
        ({"Ben": "6-6"}, {}, "Ben is left with 9 pips on average, against 6"),
        ({"end": None}, {"Ana": "6-6"}, "A few turns on, your pips average 5, against 8"),
    ],
)
def test_a_forecast_gives_the_figures_of_the_play_outs(good, bad, expected):
    assert words(trials(sequel(1, **good), sequel(0, **bad))).endswith(
        f"{expected} after six-four."
    )


def test_a_tile_that_is_often_left_over_is_the_one_to_play_first():
    found = trials(sequel(1), sequel(0, Ana="6-5"))
    assert words(found) == (
        "If kept, this tile is never played 60% of the time, against 0% for six-four."
    )


def test_a_difference_that_does_not_go_with_winning_is_no_reason():
    found = trials(sequel(1), sequel(0))
    found.sequels[HEAVY][:] = [
        each._replace(stuck=2 * (n // 10 == 0)) for n, each in enumerate(found.sequels[HEAVY])
    ]
    assert words(found) == "No one reason stands out, but played out it does better than six-four."


def test_a_fact_explains_only_a_gap_of_its_own_size():
    hands, then = ("6-6 6-5 2-1 1-0", "6-2 5-5", "3-2 4-4", "3-1 3-3"), "6-6, 6-2 left, 3-2 left"
    view = position(*hands, variant="block", actions=f"{then}, 3-1 left").view(0)
    heavy, light = parse_action("6-5 right"), parse_action("2-1 left")
    assert reason_for(view, heavy, light, 3.5, None) == (
        HintReason.SHEDS_MORE,
        {"pips": 11, "against": 3},
    )
    assert reason_for(view, heavy, light, 17, None)[0] is HintReason.BEST_ON_BALANCE


@pytest.mark.parametrize("reason", forecasts.sentences({}))
def test_every_forecast_names_its_rival(reason):
    values = {"figure": 7, "against": 3, "seat": 1, "points": 4}
    assert explain(reason, values, NAMES, Rival("two-one")).count("two-one") == 1


def test_a_hint_says_when_its_play_is_no_better_than_the_next():
    view = position(
        "6-6 6-1 6-2", "5-5 4-4", variant="block", target=500, actions="6-6, pass"
    ).view(0)
    hint = advise(view)
    other = "six-one" if hint.action.tile == (6, 2) else "six-two"
    assert explain_hint(hint, view, NAMES, NAMES) == f"This and {other} are about equal."
