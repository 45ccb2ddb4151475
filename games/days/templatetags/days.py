from typing import Any

from django import template
from django.utils import timezone

from games.days import invitations, news
from games.days.friends import friends_of
from games.days.render.friends import friend_rows, invitation_rows
from games.days.render.news import news_of
from games.days.render.strip import strip_of
from games.history.live_games import games_over_days, waiting_games
from games.models import Invitation
from games.render.set_up.home import saved_game
from games.render.table.viewer import Viewer
from games.snapshots import Sight

register = template.Library()

MOST_ENDED = 2  # On the home page. The next shows when one has been looked at.


@register.simple_tag
def strip(sight: Sight, viewer: Viewer) -> dict[str, Any]:
    with timezone.override(viewer.time_zone):  # A push has no request to set it.
        return strip_of(sight)


@register.simple_tag
def news_since_last_look(sight: Sight) -> dict[str, Any]:
    return news_of(sight, news.news_for(sight))


@register.simple_tag
def others_waiting(sight: Sight) -> int:
    return waiting_games(sight.player_id or 0).exclude(room=sight.room.id).count()


@register.simple_tag
def plays_over_days(player_id: int) -> bool:
    return games_over_days(player_id).exists()


@register.simple_tag
def invitations_to(player_id: int) -> list[dict[str, Any]]:
    received = invitations.received_by(player_id).select_related("room")
    return invitation_rows(received.prefetch_related("room__games__seats"))


@register.simple_tag
def unseen_ends(player_id: int) -> list[dict[str, Any]]:
    games = news.unseen_ends(player_id).select_related("room").prefetch_related("seats")
    return [saved_game(game, player_id) for game in games[:MOST_ENDED]]


@register.simple_tag
def friends_to_invite(sight: Sight) -> list[dict[str, Any]]:
    """The viewer's friends who are not in this lobby."""
    sent = Invitation.objects.filter(room=sight.room.id, sender=sight.player_id)
    declined = dict(sent.values_list("recipient", "declined"))
    return [
        {**row, "invited": friend_id in declined, "declined": declined.get(friend_id)}
        for row in friend_rows(friends_of(sight.player_id))
        if not sight.room.member(friend_id := row["player_id"])
    ]
