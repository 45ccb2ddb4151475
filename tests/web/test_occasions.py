"""Rooms that are opened for an occasion: what they refuse, and to whom they are closed."""

import pytest

from games import snapshots
from games.engine import Rules
from games.models import Game, Night, Occasion, Table
from games.services import rooms
from games.services.refusals import Refusal
from games.services.rooms import SeatSpec
from games.web import access
from games.web.urls import _in_room
from tests.tables import play_game


def table_for(host, mode="online"):
    occasion = Occasion.NIGHT if mode == "online" else Occasion.DAILY
    seat_specs = [SeatSpec(host.name), SeatSpec(level="medium")]
    opened = rooms.open_room(
        host.id, mode, Rules(target=None), seat_specs, "instant", occasion=occasion
    )
    if occasion == Occasion.NIGHT:
        night = Night.objects.create(
            code="NIGHT", pairing="singles", players=2, options={}, rounds_of_games=1
        )
        Table.objects.create(night=night, round=1, number=1, room_id=opened.room.id)
    return opened.room.code


@pytest.fixture
def closed_to_all(monkeypatch):
    def gate(room, player_id):
        raise access.RoomClosed(Refusal.PRIVATE, "Not yet", "/rules/", "Elsewhere")

    monkeypatch.setattr(snapshots.ROOM_KINDS[Occasion.DAILY], "require_open", gate)


def test_its_rules_and_seats_are_set(ann, bo):
    code = table_for(ann)
    assert ann.post(code, "options", target="50").status_code == 403
    assert bo.post(code, "join", name="Bo").status_code == 403
    assert bo.post(code, "ask", name="Bo", seat=1).status_code == 403
    assert len(snapshots.load(code).room.members) == 1


@pytest.mark.parametrize("route", ["hint", "undo"])
def test_it_has_no_help_even_against_the_computer(ann, route):
    code = table_for(ann, "bots")
    assert ann.post(code, route).status_code == 403
    assert f"{route}-form" not in ann.get(code).text


@pytest.mark.parametrize("mode", ["bots", "online"])
def test_it_is_for_one_game(ann, mode):
    code = table_for(ann, mode)
    rooms.start(code, ann.id)
    play_game(code)
    assert [ann.post(code, route).status_code for route in ("next", "start")] == [403, 403]
    assert Game.objects.count() == 1
    assert f"/g/{code}/next/" not in ann.get(code).text


@pytest.mark.parametrize("route", sorted({str(each.pattern) for each in _in_room} | {"review/"}))
def test_a_gate_closes_every_route_of_a_room(ann, bo, closed_to_all, route):
    code = table_for(ann, "bots")
    play_game(code)
    address = f"/g/{code}/{route.replace('<int:number>', '1')}"
    answer = bo.client.get(address)
    if answer.status_code == 405:
        answer = bo.client.post(address)
    assert answer.status_code == 403
    assert "Not yet" in answer.text
    assert 'href="/rules/">Elsewhere' in answer.text


def test_a_gate_lets_in_whoever_has_a_seat(ann, closed_to_all):
    assert ann.get(table_for(ann, "bots")).status_code == 200
