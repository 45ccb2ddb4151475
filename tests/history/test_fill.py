import pytest

from games import snapshots
from games.engine import replay
from games.history.records import record_of, with_rounds
from games.models import Game, Status
from tests.benchmarks.fill import BATCH, fill

pytestmark = pytest.mark.django_db


def test_the_benchmarks_games_are_legal_and_agree_with_their_rows():
    fill(2 * BATCH + 3)
    assert Game.objects.count() == 2 * BATCH + 3
    for game in with_rounds(Game.objects.order_by("-pk"))[:12]:
        summary = replay(record_of(game)).summary()
        assert summary["scores"] == [seat.score for seat in game.seats.all()]
        assert summary["over"] == (game.status == Status.FINISHED)
        assert snapshots.read(game.room.code).room.over
