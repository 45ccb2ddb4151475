"""Forfeits, and results that the organiser enters, voids or hurries."""

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from games import snapshots
from games.engine import Rules
from games.history.results import results_of
from games.models import Result, Table
from games.nights.services import dealing
from games.nights.swiss import SeatResult, standings_of
from games.services import due
from games.services.people import accounts
from tests.markup import texts, words
from tests.nights.running import QUICK, Evening, finish_round, play_out

pytestmark = pytest.mark.django_db


def with_a_leader():
    """A night, and the table, leader and trailer of a game between its rounds."""
    evening = Evening(target=250).start()
    table = evening.night.tables[0]
    [seat] = finish_round(table.room_code).room.leaders
    people = evening.at(table)
    for person in people:
        person.get(table.room_code)
    return evening, table, people[seat], people[1 - seat]


class TestForfeits:
    def test_a_leader_who_is_withdrawn_gains_no_difference_and_costs_the_winner_none(self):
        evening, _, leader, trailer = with_a_leader()
        standings = evening.do(evening.about(leader, "withdraw"), sure="on").standings()
        assert [standings[each.name][2:4] for each in (leader, trailer)] == [(0, 0), (1, 0)]

    def test_a_trailer_who_leaves_keeps_their_deficit(self):
        evening, _, leader, trailer = with_a_leader()
        standings = evening.do("leave", by=trailer).standings()
        assert standings[leader.name][3] == -standings[trailer.name][3] > 0

    def test_where_the_lowest_score_wins_it_is_the_same(self):
        game = [SeatResult(1, 0, won=False, gave_up=True), SeatResult(2, 30, won=True)]
        rows = standings_of(Rules.read(2, {"variant": "train"}), [1, 2], [game])
        assert [(row.person, row.difference) for row in rows] == [(2, 0), (1, 0)]

    def test_one_decided_by_an_earlier_release_keeps_its_difference_until_it_is_corrected(self):
        evening, table, leader, _ = with_a_leader()
        evening.do(evening.about(leader, "withdraw"), sure="on")
        Table.objects.update(plain_difference=True, version=99)
        assert evening.standings()[leader.name][3] > 0
        scores = [place.score for place in evening.night.tables[0].places]
        assert (
            evening.enter(table, *scores, winner=scores.index(0)).standings()[leader.name][3] == 0
        )

    @pytest.mark.parametrize("pairing", ["singles", "pairs"])
    def test_no_shows_who_are_all_withdrawn_all_lose(self, pairing):
        evening = Evening(8, pairing=pairing).start()
        table = evening.night.tables[0]
        for person in (people := evening.at(table)):
            evening.do(evening.about(person, "withdraw"), sure="on")
        for person in people:
            assert evening.standings()[person.name][1:3] == (1, 0)
            assert [each.result for each in results_of(person.id)] == [Result.LOST]
        assert "the game goes to nobody" in words(evening.organiser.get(table.room_code))

    def test_the_last_no_show_of_a_night_loses_only_if_the_organiser_withdraws_them(self):
        evening = Evening(rounds_of_games=1).start()
        (a, b), (c, d) = map(evening.at, evening.night.tables)
        for person in (a, c):
            evening.do(evening.about(person, "withdraw"), sure="on")
        accounts.forget(b.id)
        assert evening.standings()["Unnamed player"][2] == 1
        assert "Withdraw them" in words(evening.get(evening.organiser, evening.about(d)))
        assert evening.do(evening.about(d, "withdraw"), sure="on").standings()[d.name][2] == 0

    def test_someone_who_came_keeps_a_forfeits_win_when_they_go_home(self):
        evening, _, leader, trailer = with_a_leader()
        evening.do(evening.about(trailer, "withdraw"), sure="on")
        assert evening.do(evening.about(leader, "withdraw")).standings()[leader.name][2] == 1

    def test_withdrawing_from_a_live_game_asks_first_and_again_in_a_later_round(self):
        evening = Evening().start()
        route = evening.about(evening.people[0], "withdraw")
        assert "Withdraw P0?" in words(evening.post(evening.organiser, route))
        evening.settle().start()
        assert "Withdraw P0?" in words(evening.post(evening.organiser, route, sure="on", round=1))
        assert (len(evening.night.present), len(evening.night.tables_playing)) == (4, 2)


class TestEntering:
    @pytest.mark.parametrize(
        ("typed", "score"),
        [("1.000", 1000), ("1,000", 1000), ("1 000", 1000), ("1\u202f250", 1250), (" 40 ", 40),
         ("0", 0), ("\N{MINUS SIGN}15", -15)],
    )  # fmt: skip
    def test_a_score_is_read_as_people_write_it(self, typed, score):
        evening = Evening().start()
        evening.enter(evening.night.tables[0], typed, 7)
        assert evening.night.tables[0].places[0].score == score

    @pytest.mark.parametrize("typed", ["1.5", "1,00", "10.000"])
    def test_any_other_is_explained(self, typed):
        evening = Evening().start()
        page = evening.post(evening.organiser, "results/1/1", score_0=typed, score_1=7)
        assert (page.status_code, evening.night.tables[0].playing) == (422, True)

    @pytest.mark.parametrize("winner", ["0", "draw"])
    def test_a_winner_that_goes_against_the_score_is_questioned(self, winner):
        evening, fields = Evening().start(), {"score_0": 40, "score_1": 100, "winner": winner}
        assert "Not saved yet" in words(evening.post(evening.organiser, "results/1/1", **fields))
        assert evening.night.tables[0].playing
        evening.do("results/1/1", **fields, sure="on")
        assert [place.won for place in evening.night.tables[0].places] == [winner == "0", False]

    @pytest.mark.parametrize("finished", [True, False])
    def test_a_void_game_counts_for_nobody_until_a_result_is_entered(self, finished):
        evening = Evening(**QUICK).start()
        table = evening.night.tables[0]
        if finished:
            play_out(table.room_code)
        assert evening.post(evening.people[0], "results/1/1/void").status_code == 403
        evening.do("results/1/1/void")
        people = evening.at(table)
        assert [evening.standings()[each.name][1] for each in people] == [0, 0]
        assert "It counts for nobody in the standings." in words(people[0].get(table.room_code))
        assert evening.enter(table, 9, 2).standings()[people[0].name][1:3] == (1, 1)


@pytest.mark.parametrize("minutes", [0, 30])
def test_call_time_can_be_undone(minutes):
    evening = Evening(minutes=minutes, target=250).start()
    limit, code = evening.night.time_up_at, evening.night.tables[0].room_code
    assert "Undo Call time" in words(evening.do("call-time", round=1).get(evening.organiser))
    evening.do("cancel-call", round=1)
    assert evening.night.time_up_at == snapshots.load(code).room.feature.time_up_at == limit
    assert not finish_round(code).room.over


def test_a_refusal_that_the_next_arrival_makes_untrue_is_redrawn_with_the_night():
    evening = Evening(3)
    refused = evening.post(evening.organiser, "next")
    assert texts(refused, ".errorlist") == texts(refused, "#live .errorlist") != []


def test_a_night_of_players_with_no_phones_outlasts_its_organiser():
    evening = Evening(0)
    for name in "ABCD":
        evening.do("add", name=name)
    before = evening.start().settle().night.standings
    accounts.forget(evening.organiser.id)
    assert (evening.night.standings, evening.night.over) == (before, True)


class TestStartingARound:
    def test_a_large_one_takes_few_more_queries_under_its_lock_than_a_small_one(self, monkeypatch):
        counts, open_tables = [], dealing.open_tables

        def counted(*args):
            with CaptureQueriesContext(connection) as queries:
                codes = open_tables(*args)
            counts.append(len(queries))
            return codes

        monkeypatch.setattr(dealing, "open_tables", counted)
        for size in (4, 24):
            Evening(size).start()
        assert counts[0] == counts[1]

    def test_its_games_go_on_even_if_the_server_dies_just_after(self, monkeypatch, pass_time):
        monkeypatch.setattr(due, "restart_waits", lambda codes: None)
        evening = Evening(5, timer=30).start()
        pass_time(seconds=31)
        for table in evening.night.tables:
            due.carry_out(table.room_code, 0)
            assert snapshots.load(table.room_code).position.events
