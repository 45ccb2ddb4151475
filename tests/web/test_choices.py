"""What a player has chosen stays chosen."""

import re

import pytest

from games import snapshots
from games.services import rooms
from games.web import preferences
from tests.markup import text_of
from tests.tables import against_bots, online

pytestmark = pytest.mark.django_db


def pace_of(code):
    return snapshots.load(code).room.pace


def checked(page):
    return dict(re.findall(r'name="(\w+)"\s+value="(\w+)"\s+checked', text_of(page)))


def bots_form(client):
    return checked(client.get("/?new=bots"))


def levels(client, **changes):
    """Send the form as it is rendered, with these changes."""
    url = client.post("/games/", {**bots_form(client), "mode": "bots", **changes}).url
    return [seat.level for seat in snapshots.load(url.split("/")[2]).room.seats[1:]]


def test_a_saved_pace_reaches_the_game_in_play_and_play_again(ann):
    playing, ended = against_bots(ann), against_bots(ann)
    rooms.give_up(ended, ann.id)
    seen = {code: snapshots.load(code).room.version for code in (playing, ended)}
    ann.client.post("/settings/", {"pace": "relaxed"})
    ann.post(ended, "next", version=seen[ended])
    assert snapshots.load(ended).room.game_number == 2
    assert pace_of(playing) == pace_of(ended) == "relaxed"


def test_saving_from_a_table_does_not_reset_the_pace(ann):
    ann.client.post("/settings/", {"pace": "relaxed"})
    address = f"/settings/?room={against_bots(ann)}"
    ann.client.post(address, {**checked(ann.client.get(address)), "felt": "wine"})
    assert checked(ann.client.get("/settings/"))["pace"] == "relaxed"


def test_a_guest_does_not_set_the_pace_of_a_room(ann, bo):
    code = online(ann, bo)
    bo.client.post(f"/settings/?room={code}", {"pace": "relaxed"})
    assert pace_of(code) == "instant"


def test_hard_and_then_four_players_gives_three_hards(client):
    assert levels(client, level_1="hard", players=4) == ["hard"] * 3
    assert levels(client, level_1="easy") == ["easy"] * 3


def test_seats_that_were_not_in_the_last_game_follow_too(client):
    assert levels(client, level_1="hard", level_2="medium", level_3="medium") == ["hard"]
    assert levels(client, players=4) == ["hard"] * 3


def test_a_bot_that_was_set_apart_stays_so(client):
    mixed = ["hard", "easy", "hard"]
    assert levels(client, players=4, level_1="hard", level_2="easy", level_3="hard") == mixed
    assert levels(client) == mixed


def test_any_setting_can_be_saved_alone(client):
    expected = checked(client.get("/settings/"))
    for name, choices in {**preferences.CHOICES, "language": ["en", "es"]}.items():
        expected[name] = next(value for value in choices if value != expected[name])
        client.post("/settings/", {name: expected[name]})
        assert checked(client.get("/settings/")) == expected
