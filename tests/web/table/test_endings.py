"""What the table says when a round or a game ends."""

import re

import pytest

from games import snapshots
from games.engine import STYLES, Ending, Reason, Rules, pips
from games.render.table.endings.finale import worth_knowing
from games.snapshots.facts import RoundScore
from tests.markup import texts
from tests.tables import against_bots, in_style, play_game, play_round, start_next_round

pytestmark = pytest.mark.django_db


def test_a_capicua_is_called_out_and_added_into_the_sum(ann, play_until):
    def is_capicua(now):
        return now.outcome and now.outcome.scored[-1:] and now.outcome.scored[-1][:2] == ours

    ours = (0, Reason.CAPICUA)
    code, end = play_until(lambda: in_style(ann, "dominican"), STYLES["dominican"], is_capicua)
    page, hands = ann.get(code), end.outcome.scored[0].points
    assert texts(page, ".call") == ["Capicúa!"]
    total = f"Capicúa: 25 points {hands} + 25 = {hands + 25} points to Ann and Max"
    assert texts(page, ".sum")[0].endswith(total)


@pytest.mark.parametrize(
    ("style", "heading"),
    [
        ("puerto-rico", "Blocked: the lighter side wins."),
        ("dominican", "Blocked: the lighter of the blocker and the next player wins."),
        ("jamaica", "Blocked: the lightest single hand wins."),
    ],
)
def test_a_blocked_round_says_whose_hands_were_compared(ann, play_until, style, heading):
    def is_blocked_by_ada(now):
        return now.outcome and now.outcome.end is Ending.BLOCKED and now.events[-1].seat == 1

    code, end = play_until(
        lambda: in_style(ann, style),
        STYLES[style],
        lambda now: is_blocked_by_ada(now) and now.outcome.winner is not None,
    )
    page, (mine, ada, max_, lola) = ann.get(code), map(pips, end.hands)
    compared = {
        "puerto-rico": [f"Ann and Max : {mine + max_}, against Ada and Lola : {ada + lola}"],
        "dominican": [f"Ada : {ada}, against Max : {max_}"],
        "jamaica": [],
    }
    assert texts(page, ".result thead th")[0] == heading
    assert texts(page, ".step")[:1] == compared[style]


def test_six_love_shows_its_marks_and_says_when_they_are_wiped(ann):
    code = in_style(ann, "jamaica")
    while not (now := play_round(code).position).outcome.wiped:
        page = ann.get(code)
        assert (len(texts(page, ".tally i")), len(texts(page, ".made"))) == (12, max(now.scores))
        start_next_round(code)
    page = ann.get(code)
    assert texts(page, ".made") == []
    assert re.match("1 mark to .* all the marks are wiped", texts(page, ".sum")[0])


def test_a_games_end_has_the_score_by_round(ann):
    code = against_bots(ann, players=3, target=50)
    room, page = play_game(code).room, ann.get(code)
    for seat in room.seats:
        row = f".by-round tbody tr:nth-child({seat.index + 1})"
        by_round = list(map(int, texts(page, f"{row} li")))
        assert len(by_round) == room.round.number > 1
        assert [str(sum(by_round))] == texts(page, f"{row} b") == [str(seat.score)]
    assert len(texts(page, ".winners .avatar")) == 1
    assert texts(page, ".finale p") != []


def test_a_game_that_is_given_up_counts_the_round_that_never_ended(ann, play_until):
    code, _ = play_until(
        lambda: against_bots(ann, variant="fives"),
        Rules(2, "fives"),
        lambda now: now.scores == (5, 10),
    )
    page = ann.post(code, "give-up")
    assert snapshots.load(code).room.over
    assert texts(page, ".by-round tbody tr") == ["Ann 5 5", "Ada 10 10"]
    assert texts(page, ".finale p") == []


@pytest.mark.parametrize(
    ("won", "fact"),
    [
        ([(1, 40), (0, 60), (0, 50)], "A comeback from 40 points behind."),
        ([(1, 10), (0, 40), (0, 30), (0, 35)], "3 rounds won in a row."),
        ([(0, 30), (1, 45), (0, 72)], "The best round on the way was round 3, with 72 points."),
        ([(0, 101)], "Won by 101 points."),
    ],
)
def test_one_thing_is_worth_knowing(won, fact):
    rounds, totals = [], (0, 0)
    for winner, amount in won:
        points = (0, amount) if winner else (amount, 0)
        totals = (totals[0] + points[0], totals[1] + points[1])
        rounds.append(RoundScore(winner, points, totals))
    assert worth_knowing(Rules(), rounds, [0]) == fact
