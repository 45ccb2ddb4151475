import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from games import snapshots
from games.history.results import results_of
from games.history.statistics import statistics_of
from games.models import Game, Player, Status
from games.services import rooms, rounds
from games.services.changes import changing
from games.services.online import seat_requests
from games.services.rooms import SeatSpec
from games.web.views import history
from tests.history.playing import play_game, play_round
from tests.tables import Person, against_bots, fall_silent, lobby, on_one_device, online

QUICK = {"variant": "block", "target": None}


def listed(person, query=""):
    lines = person.client.get(f"/history/?{query}").context["listed"]
    return [line["game"].room.code for line in lines]


def results(person):
    return [each.result for each in results_of(person.id)]


@pytest.mark.django_db
def test_a_new_browser_sees_empty_pages_and_is_not_made_a_player(client):
    assert "No games yet" in client.get("/history/").text
    assert "Nothing to count yet" in client.get("/history/statistics/").text
    assert not Player.objects.exists()


def test_the_history_lists_only_ones_own_started_games_newest_first(ann, bo):
    first, second = against_bots(ann), online(bo, ann)
    against_bots(bo)
    lobby(ann)
    assert listed(ann) == [second, first]
    assert f'href="/g/{first}/"' in ann.client.get("/history/").text


def test_filters_combine_and_unknown_values_are_ignored(ann, bo):
    lost, fives, friendly = against_bots(ann), against_bots(ann, variant="fives"), online(ann, bo)
    rooms.give_up(lost, ann.id)
    assert listed(ann, "variant=fives") == [fives]
    assert listed(ann, "mode=online") == [friendly]
    assert listed(ann, "result=lost") == [lost]
    assert listed(ann, "variant=draw&result=playing&mode=bots") == []
    assert listed(ann, "variant=chess&mode=%00&page=x") == [friendly, fives, lost]


def test_pages_keep_the_filters(ann, monkeypatch):
    monkeypatch.setattr(history, "PAGE", 2)
    codes = [against_bots(ann) for _ in range(3)]
    assert 'href="?mode=bots&amp;page=2"' in ann.client.get("/history/?mode=bots").text
    assert listed(ann, "page=2") == listed(ann, "page=99") == codes[:1]


def test_a_game_has_its_score_sheet(ann):
    end = play_game(against_bots(ann, variant="block", target=25))
    sheet = ann.client.get("/history/").context["listed"][0]["sheet"]
    [(_, rounds)] = sheet["parts"]
    assert len(rounds) == end.room.round.number
    columns = zip(*(cells for _, cells, _ in rounds), strict=True)
    assert (
        tuple(sum(int(cell.points) for cell in column) for column in columns) == end.position.scores
    )


def test_one_who_gave_up_has_lost_whatever_the_bot_does_next(ann, bo):
    code = online(ann, bo)
    rooms.give_up(code, ann.id)
    assert (results(ann), results(bo)) == (["lost"], ["playing"])
    rooms.give_up(code, bo.id)
    assert snapshots.load(code).room.seats[0].won
    assert results(ann) == results(bo) == ["lost"]
    assert '<bdi translate="no">Ann</bdi> gave up in round 1.' in bo.client.get("/history/").text


def test_a_seat_taken_over_counts_for_the_newcomer_from_then_on(ann, bo, cy):
    code = online(ann, bo, variant="block", target=50)
    assert not play_round(code).room.over
    fall_silent(code, bo, 61)
    asked = seat_requests.ask(code, cy.id, "Cy", 1).room
    seat_requests.answer(code, ann.id, asked.member(cy.id).id, True)
    room = play_game(code).room
    assert results(bo) == ["replaced"]
    assert results(cy) == ["won" if room.seats[1].won else "lost"]
    assert statistics_of(cy.id).overall.rounds == room.round.number - 1
    assert statistics_of(bo.id).overall.games == 0
    assert [rival.name for rival in statistics_of(ann.id).rivals] == ["Cy"]
    assert '<bdi translate="no">Cy</bdi>' not in ann.get(code, "replay/?round=1&frame=1").text
    assert '<bdi translate="no">Cy</bdi>' in ann.get(code, "replay/?round=2&frame=1").text


def test_a_stopped_game_is_neither_won_nor_lost(ann):
    with changing(against_bots(ann)) as change:
        rounds.end_game(change, Status.STOPPED)
    assert results(ann) == ["stopped"]
    assert statistics_of(ann.id).overall.games == 0


def test_a_game_that_ends_with_no_winner_is_a_tie(ann):
    with changing(against_bots(ann, target=None)) as change:
        rounds.end_game(change, Status.FINISHED)
    assert results(ann) == ["drawn"]


def test_a_shared_device_has_a_result_only_with_one_person_at_it(ann):
    play_game(on_one_device(ann, "Ann", SeatSpec(level="easy"), **QUICK))
    play_game(on_one_device(ann, "Ann", "Kit", **QUICK))
    together, alone = results(ann)
    assert together == "shared"
    assert alone in ("won", "lost")


def test_a_damaged_game_leaves_the_list_readable(ann):
    code = against_bots(ann)
    Game.objects.update(variant="chess")
    assert listed(ann) == [code]


def test_a_name_stays_text_on_every_page(ann):
    odd = Person("<b>=1+1")
    code = online(odd, ann, **QUICK)
    play_game(code)
    for url in ("/history/", "/history/statistics/", f"/g/{code}/replay/?move=99&seat=0"):
        page = ann.client.get(url).text
        assert '<bdi translate="no">&lt;b&gt;=1+1</bdi>' in page
        assert "<b>=" not in page
    assert ann.get(code, "record.json").json()["players"][0] == "<b>=1+1"


def test_each_page_makes_as_many_queries_for_many_long_games_as_for_one_short_one(ann, bo, cy):
    def queries(code):
        ann.get(code, "record.json")
        pages = (f"/g/{code}/{page}" for page in ("replay/", "replay/?frame=1", "record.json"))
        return [count(url) for url in ("/history/", "/history/statistics/", *pages)]

    def count(url):
        with CaptureQueriesContext(connection) as made:
            assert ann.client.get(url).status_code == 200
        return len(made)

    few = queries(play_game(online(ann, bo, **QUICK)).room.code)
    for _ in range(3):
        rooms.give_up(online(bo, ann), bo.id)
    many = queries(play_game(online(ann, bo, cy, variant="block", target=50)).room.code)
    assert few == many == [10, 9, 9, 9, 8]
