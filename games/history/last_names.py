"""The names that a player's next pass-and-play game starts with.

They are read from the last one, and kept in no cookie, so that blanking a name or forgetting the
player takes it from the forms of every device.
"""

from games.models import Mode, SeatChange
from games.models.names import is_cast_name


def last_shared_names(player_id: int) -> dict[int, str]:
    """The names in the player's last pass-and-play game, by seat, without bots' own names."""
    sat = SeatChange.objects.filter(kind=SeatChange.Kind.SAT)
    own = sat.filter(player=player_id, seat__game__room__mode=Mode.SHARED).order_by("-id")
    seats = sat.filter(seat__game__in=own.values("seat__game")[:1])
    rows = seats.values_list("seat__index", "name", "level")
    return {seat: name for seat, name, level in rows if not is_cast_name(name, level)}
