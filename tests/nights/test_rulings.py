"""What a player's history and statistics make of an organiser's result."""

import pytest
from selectolax.lexbor import LexborHTMLParser as parse

from games.history.statistics import statistics_of
from games.nights.services import results
from games.services import moderation, rooms
from tests.nights.running import QUICK, Evening, play_out

pytestmark = pytest.mark.django_db


class Played:
    """A night's first table, played to its end."""

    def __init__(self):
        self.evening = Evening(**QUICK).start()
        self.table = self.evening.night.tables[0]
        self.seats = play_out(self.table.room_code).room.seats
        self.won = [seat.won for seat in self.seats].index(True)
        people = self.evening.at(self.table)
        self.winner, self.loser = people[self.won], people[1 - self.won]
        assert [record(self.winner), record(self.loser)] == [(1, 1), (0, 1)]

    def correct(self, winners_score, losers_score):
        scores = [winners_score, losers_score]
        self.evening.enter(self.table, *(scores[::-1] if self.won else scores))


def record(person):
    overall = statistics_of(person.id).overall
    return overall.won, overall.games


def listed(person, query=""):
    """Each game's result, and what is said of a ruling."""
    games = parse(person.client.get(f"/history/{query}").text).css(".past-game")
    return [(text_of(game, ".outcome"), text_of(game, ".ruling")) for game in games]


def text_of(game, selector):
    return " ".join(word for node in game.css(selector) for word in node.text().split())


def test_a_reversed_result_is_overruled_for_both_and_counts_for_neither():
    game = Played()
    game.correct(7, 90)
    for person, scores in ((game.winner, "You 7"), (game.loser, "You 90 (won)")):
        [(result, ruling)] = listed(person)
        assert result == "Overruled"
        assert ruling.startswith("The organiser overruled this result")
        assert scores in ruling
        assert (record(person), statistics_of(person.id).rivals) == ((0, 0), [])
        assert "Games won" not in person.client.get("/history/").text


def test_an_overruled_game_is_found_under_that_result_alone():
    game = Played()
    game.correct(7, 90)
    found = [len(listed(game.winner, f"?result={each}")) for each in ("overruled", "won", "lost")]
    assert found == [1, 0, 0]


def test_a_win_that_is_made_a_tie_is_overruled():
    game = Played()
    game.correct(20, 20)
    assert [listed(person)[0][0] for person in (game.winner, game.loser)] == ["Overruled"] * 2


def test_a_corrected_score_with_the_same_winner_is_still_a_win():
    game = Played()
    game.correct(333, 2)
    [(result, ruling)] = listed(game.winner)
    assert (result, record(game.winner)) == ("Won", (1, 1))
    assert "overruled the score" in ruling
    assert "You 333 (won)" in ruling


def test_putting_the_result_back_leaves_no_mark():
    game = Played()
    game.correct(7, 90)
    assert record(game.winner) == (0, 0)
    game.evening.enter(game.table, *(seat.score for seat in game.seats))
    assert (listed(game.winner), record(game.winner)) == ([("Won", "")], (1, 1))


def test_a_game_that_is_made_void_is_overruled():
    game = Played()
    results.make_void(game.table)
    for person in (game.winner, game.loser):
        [(result, ruling)] = listed(person)
        assert (result, "counts for nobody" in ruling) == ("Overruled", True)


def test_a_game_with_no_result_of_its_own_is_only_stopped():
    evening = Evening(**QUICK).start()
    entered, ended = evening.night.tables
    evening.enter(entered, 100, 40)
    moderation.end_game(ended.room_code, 1)
    [(result, ruling)] = listed(evening.at(entered)[0])
    assert (result, "decided this result: You 100 (won)" in ruling) == ("Stopped", True)
    assert listed(evening.at(ended)[0]) == [("Stopped", "")]


@pytest.mark.parametrize(("scores", "result"), [((90, 7), "Overruled"), ((7, 90), "Lost")])
def test_giving_up_is_overruled_only_by_being_given_the_win(scores, result):
    evening = Evening(**QUICK).start()
    table = evening.night.tables[0]
    quitter = evening.at(table)[0]
    rooms.give_up(table.room_code, quitter.id)
    evening.enter(table, *scores)
    assert listed(quitter)[0][0] == result
