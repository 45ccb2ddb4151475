import json
from io import StringIO
from random import Random

import pytest
from django.core.management import CommandError, call_command

from games.bots.arena import Contest, Timing, heaviest, interval
from games.engine import VARIANTS, Deal, Rules
from tests.positions import position


def arena(arguments):
    call_command("arena", *arguments.split(), stdout=(printed := StringIO()))
    return printed.getvalue()


def test_the_arena_reports_games_won_with_an_interval_and_times():
    heading, won, medium, easy = arena("medium easy --games 6 --seed 3").splitlines()
    assert heading == "medium against easy: draw, 2 players, to 100, seed 3"
    assert "of 6: " in won
    assert "95% interval" in won
    assert medium.startswith("medium: ")
    assert easy.startswith("easy: ")
    assert "95th percentile" in easy


def test_the_arena_plays_a_style():
    assert arena("medium easy --style cuba --games 1").startswith(
        "medium against easy: cuba, partners, to 100,"
    )


def test_the_json_report_counts_the_same_games_as_one_process_plays():
    report = json.loads(arena("heaviest easy --variant fives --teams --games 8 --json"))
    contest = Contest("heaviest", "easy", Rules(4, "fives", teams=True))
    won = sum(contest.play(game).won for game in range(8))
    assert (report["players"], report["teams"], report["games"]) == (4, True, 8)
    assert (report["a"]["won"], report["b"]["won"], report["share"]) == (won, 8 - won, won / 8)
    assert report["interval"] == list(interval(won, 8))


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("hard expert", "invalid choice: 'expert'"),
        ("hard", "required: B"),
        ("hard easy --variant chess", "invalid choice: 'chess'"),
        ("hard easy --players 5", "--players: draw is for 2 to 4 players"),
        ("hard easy --players 9", "invalid choice: 9"),
        ("hard easy --style haiti", "invalid choice: 'haiti'"),
        ("hard easy --style cuba --variant fives", "--variant does not go with --style cuba"),
        ("hard easy --style cut-throat --teams", "--teams does not go with"),
        ("hard easy --players 3 --teams", "--teams needs four players"),
        ("hard easy --chain", "--chain is not an option of draw"),
        ("hard easy --style cuba --chain", "--chain does not go with"),
        ("hard easy --games 0", "--games must be at least 1"),
        ("hard easy --seed x", "invalid int value"),
    ],
)
def test_bad_arguments_are_refused_with_the_cause(arguments, message):
    with pytest.raises(CommandError, match=message):
        arena(arguments)


def test_deals_repeat_until_the_challenger_has_sat_on_every_side(monkeypatch):
    shuffled, deals, firsts = Deal.shuffled, [], []
    monkeypatch.setattr(Deal, "shuffled", lambda *args: deals.append(shuffled(*args)) or deals[-1])
    for game in range(4):
        deals.clear()
        Contest("easy", "easy", Rules(3)).play(game)
        firsts.append(deals[:2])
    assert firsts[0] == firsts[1] == firsts[2] != firsts[3]


@pytest.mark.parametrize("variant", VARIANTS)
def test_medium_beats_easy(variant):
    contest = Contest("medium", "easy", Rules(variant=variant))
    assert sum(contest.play(game).won for game in range(10)) > 6


def test_the_yardstick_plays_the_tile_with_most_pips():
    view = position("4-4 6-5 6-0", "1-0").view(0)
    assert str(heaviest(view, Random(0))) == "6-5"


def test_the_interval_is_wilsons():
    assert interval(80, 100) == pytest.approx((0.7112, 0.8666), abs=1e-4)
    assert interval(0, 10) == pytest.approx((0, 0.2775), abs=1e-4)


def test_times_are_summed_up_in_milliseconds():
    assert Timing.of([n / 1000 for n in range(1, 101)]) == (100, 50.5, 95)
    assert Timing.of([]) == (0, 0, 0)
