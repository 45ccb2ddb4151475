"""Mexican Train, where low is good and a win can be shared, on the pages that look back."""

import pytest

from games.engine import replay
from games.history.statistics import statistics_of
from games.models import Chooser
from games.services import rounds
from games.services.changes import changing
from tests.history.playing import case_record, go_on, play_case, play_game
from tests.markup import words
from tests.tables import against_bots, online

pytestmark = pytest.mark.django_db

SHARED = "train: a shared lowest total"  # Seat 0 adds 41 and 74; seats 1 and 2 end on 29.


def test_all_who_share_the_lowest_total_have_won(ann, bo, cy, monkeypatch):
    match = replay(case_record(SHARED))
    monkeypatch.setattr(rounds, "shuffle", lambda rules, number: match.rounds[number - 1].deal)
    code = online(ann, bo, cy, **match.rules.options())
    for last in match.rounds:
        if last.start.number > 1:
            go_on(code)
        with changing(code) as change:
            for event in last.events:
                rounds.move(change, event.action, Chooser.PERSON)
    assert [statistics_of(each.id).overall.won for each in (ann, bo, cy)] == [0, 1, 1]
    rivals = {r.name: (r.my_wins, r.their_wins) for r in statistics_of(bo.id).rivals}
    assert rivals == {ann.name: (1, 0), cy.name: (1, 1)}
    record = ann.get(code, "record.json").json()
    assert record["winners"] == replay(record).summary()["winners"] == [1, 2]


def test_the_best_round_is_the_lowest(ann, monkeypatch):
    play_case(SHARED, ann, monkeypatch)
    totals = statistics_of(ann.id).overall
    assert (totals.best_round, totals.points_a_round) == (41, 57.5)
    assert "Points a round (low is good) 57.5" in words(ann.client.get("/history/statistics/"))


def test_points_to_avoid_are_not_mixed_with_points_to_win(ann, monkeypatch):
    play_game(against_bots(ann, target=None))
    before = statistics_of(ann.id).overall.points_a_round
    play_case(SHARED, ann, monkeypatch)
    after = statistics_of(ann.id)
    overall, train = after.overall, after.by_variant["train"]
    assert (overall.games, overall.points_a_round, overall.low_wins) == (2, before, False)
    assert (train.rounds_for_points, train.best_round, train.points_a_round) == (2, 41, 57.5)


def test_the_score_sheet_names_the_double_blank_and_says_that_low_wins(ann, monkeypatch):
    sheet = words(ann.get(play_case("train: blocked, and 0-0", ann, monkeypatch), "scores/"))
    assert "50 for the double blank" in sheet
    assert "The lowest total wins." in sheet
