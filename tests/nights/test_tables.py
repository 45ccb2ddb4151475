"""A night's table: what it does not allow, giving up, and the time limit."""

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from games import snapshots
from games.services import due
from games.services.changes import changing
from tests.markup import state, texts, tiles_named, words
from tests.nights.running import QUICK, Evening, finish_round, play_out
from tests.tables import Person, fall_silent, start_next_round

pytestmark = pytest.mark.django_db


def first_table(size=4, **fields):
    evening = Evening(size, **fields).start()
    table = evening.night.tables[0]
    return evening, table.room_code, evening.at(table)


def results(evening, people):
    return [evening.standings()[person.name][1:3] for person in people]


def test_there_is_no_help_no_change_of_rules_and_no_taking_of_seats():
    _, code, (ann, bo) = first_table(**QUICK)
    fall_silent(code, bo, 200)
    for route in ("hint", "undo", "options", "start", "stand-in", "remove"):
        assert ann.post(code, route, seat=1, target=50).status_code == 403, route
    assert ann.post(code, "host").status_code == 409
    for route in ("join", "ask", "take-back"):
        assert Person().post(code, route, seat=1, name="Bo").status_code == 403, route
    assert "stand-in-form" not in ann.get(code).text
    play_out(code)
    assert ann.post(code, "next").status_code == 403


def test_a_player_sees_no_hand_at_another_table_until_its_game_is_over():
    evening, code, _ = first_table(variant="block", target=500)
    rival = evening.at(evening.night.tables[1])[0]
    hands = sum(snapshots.load(code).position.hands, ())
    assert not tiles_named(evening.organiser.get(code), hands)
    finish_round(code)
    for route in ("", "result/", "log/", "replay/", "1/replay/", "record.json", "review/"):
        response = rival.get(code, route)
        assert (response.status_code, f'href="{evening.url}"' in response.text) == (403, True)
    evening.enter(evening.night.tables[0], 1, 0)
    assert rival.get(code, "replay/").status_code == 200


def test_a_table_shows_its_number_and_once_over_leads_back_without_redirecting():
    evening, code, (ann, _) = first_table(minutes=20, **QUICK)
    assert texts(ann.get(code), "#night-strip > b, #night-strip .until") == [
        "Table 1",
        "20:00 left",
    ]
    assert "data-go" in evening.get(ann).text
    assert "data-go" not in evening.get(ann, "?stay=1").text
    play_out(code)
    assert "data-go" not in evening.get(ann).text
    assert "data-go" in evening.play().start().get(ann, "?stay=1").text
    page = ann.get(code)
    assert (page.status_code, state(page)) == (200, "game-over")
    assert f'href="{evening.url}"' in page.text


def test_scores_are_live_and_a_move_that_scores_nothing_leaves_the_night_alone():
    evening, code, people = first_table(variant="block", target=500)
    now = snapshots.load(code).position
    with CaptureQueriesContext(connection) as queries:
        people[now.turn].act(code, str(now.legal[0]))
    assert not [query for query in queries if "games_table" in query["sql"]]
    scores = finish_round(code).position.scores
    assert max(scores) > 0
    shown = texts(evening.get(Person(), "screen/"), ".games li:first-child p > b")
    assert shown == list(map(str, scores))


def test_giving_up_is_a_loss_even_from_ahead():
    evening, code, (ann, bo) = first_table()
    with changing(code) as change:
        change.update_seat(change.room.seats[0], score=90)
    ann.post(code, "give-up")
    assert results(evening, [ann, bo]) == [(1, 0), (1, 1)]


def test_a_partner_plays_on_with_a_bot_and_the_one_who_gave_up_cannot_win():
    evening, code, (ann, bo, cy, di) = first_table(pairing="changing", target=50)
    ann.post(code, "give-up")
    assert (ann.get(code).status_code, "data-go" in evening.get(ann).text) == (200, False)
    bo.post(code, "give-up")
    assert snapshots.load(code).room.playing
    di.post(code, "give-up")
    assert results(evening, [ann, bo, cy, di]) == [(1, 0), (1, 0), (1, 1), (1, 0)]


def test_among_four_the_last_who_has_not_given_up_wins():
    evening, code, people = first_table(players=4)
    for person in people[:3]:
        assert snapshots.load(code).room.playing
        person.post(code, "give-up")
    assert results(evening, people) == [(1, 0), (1, 0), (1, 0), (1, 1)]


def test_at_the_limit_the_round_in_play_is_finished_and_the_leader_wins(pass_time):
    evening, code, people = first_table(variant="block", target=500, minutes=10)
    pass_time(minutes=11)
    assert texts(people[0].get(code), "#night-strip .after:not([hidden])") == [
        "Time is up: last deal"
    ]
    room = finish_round(code).room
    assert (room.status, room.round.number) == ("finished", 1)
    [leader] = room.leaders
    assert results(evening, [people[leader], people[1 - leader]]) == [(1, 1), (1, 0)]
    assert "Time was up" in words(people[0].get(code))
    assert {people[0].get(code, r).status_code for r in ("replay/", "scores/", "review/")} == {200}


def test_a_tie_at_the_limit_plays_one_more(pass_time, stack_deck, seeded_deals):
    stack_deck("6-6 5-5 1-1 2-0 3-0", "4-4 0-0 1-0 2-1 5-0")  # Blocked at once, on 17 each.
    _, code, (ann, _) = first_table(variant="block", hand=5, opening="highest", minutes=10)
    pass_time(minutes=11)
    assert finish_round(code).room.playing
    assert "Level: one more deal" in words(ann.get(code))
    seeded_deals()
    start_next_round(code)
    room = finish_round(code).room
    assert (room.status, room.round.number) == ("finished", 2)


def test_a_limit_that_comes_between_rounds_ends_the_game_even_after_a_restart(pass_time):
    evening, code, people = first_table(variant="block", target=500, minutes=10, timer=30)
    finish_round(code)
    for person in people:
        fall_silent(code, person, 200)
    snapshots.loading._latest.clear()
    due.restart_timers()
    room = snapshots.load(code).room
    assert room.due_at == evening.night.time_up_at
    pass_time(minutes=10)
    due.carry_out(code, room.version)
    assert snapshots.load(code).room.status == "finished"


def test_no_round_is_dealt_after_the_limit_to_a_table_with_a_leader(pass_time):
    _, code, _ = first_table(variant="block", target=500, minutes=10)
    finish_round(code)
    pass_time(minutes=11)
    with changing(code) as change:
        due.rooms.go_on(change)
    assert (change.room.status, change.room.round.number) == ("finished", 1)


def test_the_organiser_can_call_time_and_add_more_once_for_each_page():
    evening, code, _ = first_table(variant="block", target=500)
    assert evening.do("call-time", round=0).night.time_up_at is None
    shown = int(evening.do("call-time", round=1).night.time_up_at.timestamp())
    evening.do("add-time", shown=shown).do("add-time", shown=shown)
    assert round((evening.night.time_up_at - timezone.now()).total_seconds() / 60) == 5
    assert finish_round(code).room.playing
    evening.do("call-time", round=1)
    due.carry_out(code, snapshots.load(code).room.version)
    assert snapshots.load(code).room.status == "finished"
