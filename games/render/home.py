"""The games to carry on with, as the home page lists them."""

from collections.abc import Iterable
from typing import Any

from django.utils.translation import gettext as _

from games.models import Game, Mode, Seat

from .words import game_title, seat_name


def to_resume(games: Iterable[Game], player_id: int) -> list[dict[str, Any]]:
    return [
        {
            "game": game,
            "title": game_title(game.rules),
            "seats": [(_label(game, seat, player_id), seat) for seat in game.seats.all()],
        }
        for game in games
    ]


def _label(game: Game, seat: Seat, player_id: int) -> str:
    yours = seat.player_id == player_id and game.room.mode != Mode.SHARED
    return _("You") if yours else seat_name(seat)
