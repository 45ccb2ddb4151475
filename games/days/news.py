"""What has happened in a player's games over days since they last looked."""

from typing import NamedTuple

from django.db.models import F, QuerySet

from games.engine import View
from games.history import logs
from games.models import Game, Member, Move, Occasion, Round
from games.snapshots import Sight
from games.snapshots.holders import Holder

from .notes import MoveNumber, SeenNote, notes_for


class News(NamedTuple):
    result: tuple[View, list[Holder]] | None  # Of a round that ended before the one in play.
    moves_seen: int  # Of the latest round.
    notes: list[SeenNote]  # The others'.


def news_for(sight: Sight) -> News | None:
    """The news for a seated viewer of a game that has begun."""
    room = sight.room
    member = Member.objects.filter(room=room.id, player=sight.player_id).first()
    if not (sight.seat and member and room.round and sight.view):
        return None
    moves = Move.objects.filter(round__game=room.game_id)
    ended = Round.objects.filter(game=room.game_id, ended_at__isnull=False)
    if looked_at := member.looked_at:
        moves, ended = moves.filter(made_at__gt=looked_at), ended.filter(ended_at__gt=looked_at)
    unseen = set(map(MoveNumber._make, moves.values_list("round__number", "number")))
    in_round = [each.move - 1 for each in unseen if each.round == room.round.number]
    others = (note for note in notes_for(sight) if not note.is_own)
    return News(
        logs.last_result(room) if room.mid_round and ended.exists() else None,
        min([*in_round, len(room.round.choosers)]),
        [n for n in others if n.at in unseen or not looked_at or n.written_at > looked_at],
    )


def unseen_ends(player_id: int) -> QuerySet[Game]:
    """The player's games over days that ended after they last had them open, the latest first."""
    return Game.objects.filter(
        room__members__seen_at__lt=F("ended_at"),
        room__members__player=player_id,
        room__members__removed=False,
        room__occasion=Occasion.DAYS,
        started_at__isnull=False,
    ).order_by("-ended_at")
