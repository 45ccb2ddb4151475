"""A player's name and face, and where the face is shown."""

import re
from pathlib import Path

import pytest
from django.contrib.staticfiles import finders

from games.models import Face
from games.services import moderation, rooms
from games.services.people import players
from tests.history.playing import play_game
from tests.history.test_accounts import QUICK
from tests.tables import lobby, on_one_device, online


def faces(person, code):
    return re.findall(r"people\.svg#(\w+)", person.get(code).text)


def test_every_face_is_drawn():
    sprite = Path(finders.find("icons/people.svg")).read_text()
    assert re.findall(r'id="(\w+)"', sprite) == Face.values


def test_a_name_and_a_face_are_saved_together_or_not_at_all(ann):
    for refused in ({"name": "A" * 25, "face": "bun"}, {"name": "Anna", "face": "dragon"}):
        assert ann.client.post("/you/", refused).status_code == 422
    assert players.name_of(ann.id) == "Ann"
    page = ann.client.post("/you/", {"name": " <b>Anna ", "face": "bun"}, follow=True)
    assert (players.name_of(ann.id), page.context["player"].face) == ("<b>Anna", "bun")
    assert "<b>Anna" not in page.text


def test_a_face_is_shown_at_once_in_the_lobby_and_at_the_table(ann, bo):
    code = lobby(ann, bo)
    assert faces(bo, code) == []
    ann.client.post("/you/", {"face": "hat"})
    assert faces(bo, code) == ["hat"]
    rooms.start(code, ann.id)
    assert faces(bo, code) == faces(ann, code) == ["hat"]


def test_a_guest_on_the_players_device_does_not_wear_their_face(ann):
    ann.client.post("/you/", {"face": "hat"})
    assert faces(ann, on_one_device(ann, "Kit", "Ann", "Lu")) == ["hat"]
    assert faces(ann, on_one_device(ann, "Kit", "Lu")) == []


@pytest.mark.parametrize(
    "remove",
    [
        lambda ann, code: ann.client.post("/forget/"),
        lambda ann, code: moderation.blank_player(ann.id),
        lambda ann, code: moderation.blank_name(code, "Ann"),
    ],
)
def test_a_face_goes_with_the_name(ann, bo, remove):
    ann.client.post("/you/", {"face": "hat"})
    play_game(code := online(ann, bo, **QUICK))
    assert "hat" in faces(bo, code)
    remove(ann, code)
    assert faces(bo, code) == []
