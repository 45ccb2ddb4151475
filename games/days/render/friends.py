"""Friends, and invitations from and to them."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Any

from games.days.friends import Friend
from games.days.invitations import terms_of
from games.models import Invitation
from games.models.names import name_key
from games.render.deadlines import time_for_a_move
from games.render.table.avatars import initial
from games.render.words import game_title, seat_name


def friend_rows(friends: Sequence[Friend]) -> list[dict[str, Any]]:
    names = Counter(name_key(seat_name(friend)) for friend in friends)
    return [
        {
            **vars(friend),
            "name": seat_name(friend),
            "initial": initial(friend.name) if friend.name else "",
            "has_namesake": names[name_key(seat_name(friend))] > 1,
        }
        for friend in friends
    ]


def invitation_rows(invitations: Iterable[Invitation]) -> list[dict[str, Any]]:
    """Each invitation's sender and game. Its room's games and their seats should be prefetched."""
    return [
        {
            "id": invitation.pk,
            "name": seat_name(seat),
            "title": game_title(game.rules),
            "terms": terms_of(game.rules, invitation.room.days),
            "days": invitation.room.days,
            "time": time_for_a_move(invitation.room.days),
        }
        for invitation in invitations
        for game in invitation.room.games.all()
        for seat in game.seats.all()
        if seat.player_id == invitation.sender_id
    ]
