"""Opening a game over days, and its lobby."""

import pytest

from games import snapshots
from games.models import Room
from games.services import rooms
from games.services.online import members
from tests.days.playing import begun, open_lobby
from tests.markup import state, texts, words


@pytest.mark.parametrize(
    ("fields", "occasion", "days"),
    [
        ({"days": "7"}, "days", 7),
        ({"days": "none"}, "days", 0),
        ({"days": "none", "deadline": "1"}, "days", 1),
        ({"days": "", "deadline": "1"}, "", 0),
        ({"days": "3", "mode": "bots"}, "", 0),
    ],
)
def test_the_form_chooses_now_or_over_days(ann, fields, occasion, days):
    room = Room.objects.get(code=open_lobby(ann, **fields))
    assert (room.occasion, room.days) == (occasion, days)


def test_any_other_number_of_days_is_refused_by_name(ann):
    answer = ann.client.post("/games/", {"mode": "online", "days": "2"})
    assert answer.status_code == 422
    assert "Time for a move" in texts(answer, ".errorlist")[0]


def test_a_turn_timer_does_not_run_over_days(ann):
    assert Room.objects.get(code=open_lobby(ann, timer="30")).timer == 0


def test_the_last_to_sit_down_starts_the_game_while_the_host_is_asleep(ann, bo, cy, clock):
    code = open_lobby(ann, players=3)
    clock.wait(days=2)
    assert state(bo.post(code, "join", name="Bo")) == "lobby"
    assert bo.post(code, "host").status_code == 409
    assert state(cy.post(code, "join", name="Cy")) in ("turn", "waiting")


def test_the_host_can_fill_the_rest_with_bots(ann, bo):
    code = open_lobby(ann, players=4)
    members.join(code, bo.id, "Bo")
    assert [bool(s.level) for s in rooms.start(code, ann.id).room.seats] == [0, 0, 1, 1]


def test_fewer_seats_start_the_game_if_they_are_full_and_the_deadline_can_be_changed(ann, bo):
    code = open_lobby(ann, players=3)
    members.join(code, bo.id, "Bo")
    ann.post(code, "options", players=2, days="1", timer="30")
    room = snapshots.load(code).room
    assert (room.playing, room.days, room.timer) == (True, 1, 0)


def test_a_latecomer_is_told_that_it_has_started_and_cannot_ask_for_a_seat(code, cy, clock):
    clock.wait(days=1)
    assert "already started" in words(cy.post(code, "join", name="Cy"))
    assert cy.post(code, "ask", name="Cy", seat=0).status_code == 409
    assert "Ask for a seat" not in words(cy.get(code))


def test_leave_on_a_stale_lobby_page_does_not_give_the_game_up(code, ann):
    assert ann.post(code, "leave").status_code == 409
    assert snapshots.load(code).room.playing


def test_open_games_are_limited_for_host_and_guest_alike(ann, bo, monkeypatch):
    monkeypatch.setattr(rooms, "MOST_OVER_DAYS", 2)
    first, _, others = open_lobby(ann), open_lobby(ann), open_lobby(bo)
    refused = ann.client.post("/games/", {"mode": "online", "days": "3"})
    assert (refused.status_code, ann.post(others, "join", name="Ann").status_code) == (409, 409)
    assert Room.objects.count() == 3
    ann.post(first, "leave")
    assert ann.post(others, "join", name="Ann").status_code == 200


def test_only_a_first_game_offers_the_key_and_only_until_there_is_one(code, ann, bo, cy):
    assert texts(bo.get(code), "#keep-games") == ["Keep my seat with a key"]
    assert not texts(ann.get(open_lobby(ann)), "#keep-games")
    first = open_lobby(cy)
    assert texts(cy.get(first), "#keep-games")
    cy.client.post("/you/key/")
    assert not texts(cy.get(first), "#keep-games")


@pytest.mark.parametrize("fields", [{"style": "dominican"}, {"variant": "triangles"}])
def test_other_games_begin_in_the_same_way(ann, bo, cy, fields):
    code = open_lobby(ann, **fields)
    rooms.start(code, ann.id)
    assert snapshots.load(code).room.due_at
    assert snapshots.load(begun(bo, cy, variant="fives")).waits_for
