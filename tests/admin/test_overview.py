from datetime import timedelta

import pytest
from django.utils import timezone

from games.admin import overview as figures
from games.engine import Rules
from games.models import Game, Room, Seat
from games.services import game_results, rooms
from games.services.rooms import SeatSpec
from tests.tables import Person, against_bots, lobby, play_game

pytestmark = pytest.mark.django_db


def counts(shares):
    return {share.label: (share.part, share.whole) for share in shares if share.whole}


def test_an_empty_site_says_so(reviewer):
    assert "Nobody has played yet" in reviewer.get("/admin/").text


def test_games_given_up_or_left_for_a_day_count_as_abandoned(reviewer):
    ann = Person("Ann")
    play_game(against_bots(ann, "easy", target=None))
    rooms.give_up(against_bots(ann), ann.id)
    left = against_bots(ann)
    Room.objects.filter(code=left).update(changed_at=timezone.now() - timedelta(hours=25))
    against_bots(ann)
    lobby(ann)
    overview = figures.overview()
    assert overview["totals"] == {
        "Latest games": "5",
        "Today": "5",
        "Finished": "1",
        "Abandoned": "2",
    }
    assert [share.part for share in overview["fates"]] == [1, 1, 1, 0, 1, 1]
    assert 'width="20%"' in reviewer.get("/admin/").text


def test_a_game_counts_under_its_strongest_opponent_and_not_its_partner():
    ann = Person("Ann")
    seat_specs = [SeatSpec("Ann"), *(SeatSpec(level=level) for level in ("easy", "hard", "medium"))]
    partners = rooms.open_room(ann.id, "bots", Rules(4, teams=True), seat_specs).room.code
    rooms.give_up(partners, ann.id)
    assisted = against_bots(ann, "easy", target=None)
    play_game(assisted)
    Game.objects.filter(room__code=assisted).update(assisted=True)
    Seat.objects.filter(game__room__code=assisted, index=0).update(won=True)
    game_results.store(Game.objects.get(room__code=assisted).pk)
    against_bots(ann, "hard")
    overview = figures.overview()
    assert counts(overview["unassisted"]) == {"Medium": (0, 1)}
    assert counts(overview["assisted"]) == {"Easy": (1, 1)}


def test_only_the_latest_games_count_and_a_day_that_they_cut_is_left_out(monkeypatch):
    monkeypatch.setattr(figures, "LATEST", 4)
    ann = Person("Ann")
    for days in (3, 3, 2, 2, 0):
        opened = timezone.now() - timedelta(days=days)
        Game.objects.filter(room__code=against_bots(ann)).update(created_at=opened)
    overview = figures.overview()
    assert overview["games"] == 4
    assert [games for _, games, _ in overview["daily"]["days"]] == [2, 0, 1]
