import pytest

from games import snapshots
from games.models import Attention
from games.services import moderation, rooms
from games.services.changes import changing
from tests.tables import online

WORN = {"ready": True, "stand_in": True, "missed_turns": 1, "attention": Attention.IDLE}


@pytest.mark.parametrize("how", ["the game ends", "it changes hands"])
def test_a_seat_forgets_its_holders_absence_and_readiness(ann, bo, how):
    code = online(ann, bo)
    with changing(code) as change:
        change.update_seat(change.room.seats[1], **WORN)
    if how == "the game ends":
        moderation.end_game(code, 1)
    else:
        rooms.give_up(code, bo.id)
    seat = snapshots.load(code).room.seats[1]
    assert [name for name in WORN if getattr(seat, name)] == []
