"""A row whose options cannot be read is a damaged game, on every page."""

import pytest
from django.db.models import F

from games import snapshots
from games.models import Game, Room
from tests.markup import words
from tests.tables import against_bots, lobby, play_game

DAMAGE = [
    {"options": {"target": 5}},
    {"options": {"colour": "red"}},
    {"options": ["target"]},
    {"options": "{"},
    {"variant": "chess"},
    {"players": 7},
]
ROUTES = "", "scores/", "log/", "result/", "giving-up/", "replay/", "record.json"


def damage(**columns):
    Game.objects.update(**columns)
    Room.objects.update(version=F("version") + 1)


@pytest.mark.slow
@pytest.mark.parametrize("columns", DAMAGE, ids=str)
def test_no_page_fails_for_a_damaged_game(ann, admin_client, columns):
    finished, playing, waiting = against_bots(ann, target=25), against_bots(ann), lobby(ann)
    play_game(finished)
    damage(**columns)
    for code in finished, playing, waiting:
        assert "This game cannot go on" in words(ann.get(code))
        assert all(ann.get(code, route).status_code < 500 for route in ROUTES)
        assert ann.client.get(f"/rules/?room={code}").status_code == 200
    for address in "/", "/history/", "/history/statistics/":
        assert ann.client.get(address).status_code == 200
    for game in Game.objects.all():
        assert "Damaged: " in words(admin_client.get(f"/admin/games/game/{game.pk}/change/"))


def test_a_damaged_game_is_not_dealt_or_played_again_but_can_be_given_up(ann):
    playing, waiting = against_bots(ann), lobby(ann)
    damage(options={"target": 5})
    assert ann.post(waiting, "start").status_code == 409
    assert ann.post(playing, "act", action="draw").status_code == 422
    ann.post(playing, "give-up")
    assert snapshots.load(playing).room.over
    assert ann.post(playing, "next").status_code == 409
