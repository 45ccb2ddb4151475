"""Stored games for tests, made and played through the services."""

from datetime import timedelta
from random import Random

import pytest
from django.test import Client
from django.utils import timezone

from games import snapshots
from games.engine import STYLES, Rules
from games.models import Member, Room
from games.services import due, play, rooms
from games.services.online import members, presence
from games.services.people import players
from games.services.refusals import Refused
from games.services.rooms import SeatSpec

# Seat 0 leads. After 6-6, seat 1 has two tiles that fit; after 1-0, none.
HANDS = ("6-6 5-4 4-2 3-1 2-0 1-0 3-3", "6-5 6-2 5-5 4-3 2-2 4-4 5-2")


class Person:
    """A player, and a test client that holds their cookie."""

    def __init__(self, name=""):
        self.name = name
        self.id, self.token = players.register()
        players.rename(self.id, name)
        self.client = Client()
        self.client.cookies[players.COOKIE] = self.token

    def post(self, code, route, htmx=True, **fields):
        fields.setdefault("version", snapshots.load(code).room.version)
        headers = {"HX-Request": "true"} if htmx else {}
        return self.client.post(f"/g/{code}/{route}/", fields, headers=headers)

    def get(self, code, route=""):
        return self.client.get(f"/g/{code}/{route}")

    def act(self, code, action):
        return play.act(code, self.id, snapshots.load(code).room.version, action)


def against_bots(person, level="medium", **options):
    rules = Rules(**options)
    seat_specs = [SeatSpec(person.name)] + [SeatSpec(level=level)] * (rules.players - 1)
    return rooms.open_room(person.id, "bots", rules, seat_specs, "instant").room.code


def in_style(person, style):
    return against_bots(person, players=STYLES[style].players, **STYLES[style].options())


def on_one_device(person, *seat_specs, **options):
    """Each sitter is a person's name, or a SeatSpec."""
    seat_specs = [SeatSpec(each) if isinstance(each, str) else each for each in seat_specs]
    rules = Rules(len(seat_specs), **options)
    return rooms.open_room(person.id, "shared", rules, seat_specs, "instant").room.code


def lobby(host, *guests, timer=0, **options):
    rules = Rules(**{"players": max(2, 1 + len(guests)), **options})
    seat_specs = [SeatSpec(host.name)] + [SeatSpec(level="medium")] * (rules.players - 1)
    code = rooms.open_room(host.id, "online", rules, seat_specs, "instant", timer).room.code
    for guest in guests:
        members.join(code, guest.id, guest.name)
    return code


def online(host, *guests, **options):
    code = lobby(host, *guests, **options)
    rooms.start(code, host.id)
    return code


def refusal(call, *args):
    """Why the call is refused."""
    with pytest.raises(Refused) as caught:
        call(*args)
    return caught.value.refusal


def run_due(code):
    """Do now what the clock would do when the room's time came."""
    room = Room.objects.get(code=code)
    assert room.due_at, "nothing is due"
    with due.changing(code) as change:
        change.update_room(due_at=timezone.now())
    due.carry_out(code, room.version)
    return snapshots.load(code)


def fall_silent(code, person, seconds):
    seen_at = timezone.now() - timedelta(seconds=seconds)
    Member.objects.filter(room__code=code, player=person.id).update(seen_at=seen_at)
    presence.sweep()
    return snapshots.load(code)


def play_round(code, random=None):
    """Play to the end of the round, people choosing at random."""
    random = random or Random(0)
    while seat := (snapshot := snapshots.load(code)).seat_to_act:
        if seat.computer_plays:
            due.carry_out(code, snapshot.room.version)
        else:
            action = str(random.choice(snapshot.position.legal))
            play.act(code, seat.player_id, snapshot.room.version, action)
    return snapshot


def start_next_round(code):
    room = snapshots.load(code).room
    for seat in room.people:
        rooms.ready(code, seat.player_id, room.version)


def play_game(code, random=None):
    while not play_round(code, random).room.over:
        start_next_round(code)
    return snapshots.load(code)
