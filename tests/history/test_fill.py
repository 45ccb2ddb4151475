import pytest

from games import snapshots
from games.engine import replay
from games.history.records import record_of
from games.models import Game, Status
from tests.benchmarks.fill import fill

pytestmark = pytest.mark.django_db


def test_the_benchmarks_games_are_legal_and_agree_with_their_rows(monkeypatch):
    monkeypatch.setattr("tests.benchmarks.fill.BATCH", 5)
    fill(17)
    assert Game.objects.count() == 17
    for game in Game.objects.all():
        summary = replay(record_of(game)).summary()
        assert summary["scores"] == [seat.score for seat in game.seats.all()]
        assert summary["over"] == (game.status == Status.FINISHED)
        assert snapshots.read(game.room.code).room.over
