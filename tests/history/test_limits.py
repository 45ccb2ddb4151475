"""The pages that read past games are limited, for a player and for an address."""

import pytest
from django.test import Client

from games.web import limits
from tests.history.playing import play_game
from tests.tables import against_bots

PAGES = ("/history/", "/history/statistics/", "/g/{}/replay/", "/g/{}/record.json")
FRAME = "/g/{}/replay/?frame=1"


@pytest.fixture
def status(ann):
    code = play_game(against_bots(ann, target=None)).room.code
    return lambda client, page: client.get(page.format(code)).status_code


@pytest.fixture
def limit(monkeypatch):
    return lambda name, most: monkeypatch.setattr(limits, name, limits.RateLimit(name, most, 10**9))


def test_a_player_past_the_limit_is_refused_and_their_neighbour_is_not(ann, bo, status, limit):
    limit("PAST_PAGES_A_PLAYER", 4)
    limit("PAST_PAGES_AN_ADDRESS", 5)
    assert [status(ann.client, page) for page in PAGES * 2] == [200] * 4 + [429] * 4
    assert status(bo.client, "/history/") == 200


def test_a_browser_with_no_player_is_counted_by_its_address(status, limit):
    limit("PAST_PAGES_AN_ADDRESS", 2)
    assert [status(Client(), "/g/{}/record.json") for _ in range(3)] == [200, 200, 429]


def test_a_replays_steps_are_counted_apart_from_pages(ann, status, limit):
    limit("PAST_PAGES_A_PLAYER", 1)
    limit("FRAMES_A_PLAYER", 2)
    assert [status(ann.client, FRAME) for _ in range(3)] == [200, 200, 429]
    assert status(ann.client, "/history/") == 200
