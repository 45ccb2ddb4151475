"""Storing a date's deal, and starting a try at it."""

from datetime import date

from games.engine import write_tiles
from games.models import DailyDeal, DailyTry, Level, Mode, Occasion
from games.models.daily import has_ended
from games.services import game_results, rooms
from games.services.changes import writing
from games.services.people import players
from games.services.refusals import Refusal, Refused, require
from games.services.rooms import SeatSpec

from .challenge import RULES, Challenge
from .history import Try, TryHistory
from .refusals import DailyRefusal


def store_deal(day: date, challenge: Challenge) -> DailyDeal:
    """Store a date's deal and return it, or return the one that another process stored first."""
    own, other = map(write_tiles, challenge.deal.hands)
    columns = {
        "player_hand": own,
        "opponent_hand": other,
        "boneyard": write_tiles(challenge.deal.boneyard),
        "par": challenge.par,
        "medium": challenge.medium,
        "easy": challenge.easy,
    }
    with writing():
        return DailyDeal.objects.get_or_create(date=day, defaults=columns)[0]


def try_to_resume(player_id: int | None, day: date, today: date) -> Try | None:
    """The existing try that Start should resume, or None to make a new one. Raises Refused."""
    try_history = TryHistory.of(player_id, day)
    if has_ended(day):
        return try_history.in_play(day)
    require(day == today or day in try_history.scored, DailyRefusal.NOT_TODAY)
    return try_history.scored.get(day)


def start(player_id: int, deal: DailyDeal, today: date, pace: str) -> str | None:
    """Start or resume a try. Returns its room's code, or None if its game was deleted."""
    with writing():
        player = players.lock(player_id)
        if player is None or player.retired_at:
            raise Refused(Refusal.PLAYER_GONE)
        if begun := try_to_resume(player_id, deal.date, today):
            return begun.code
        seat_specs = [SeatSpec(player.name), SeatSpec(level=Level.HARD)]
        room = rooms.open_room(
            player_id, Mode.BOTS, RULES, seat_specs, pace, occasion=Occasion.DAILY, tiles=deal.tiles
        ).room
        scored = not has_ended(deal.date)
        DailyTry.objects.create(deal=deal, player=player, room_id=room.id, scored=scored)
        if not scored:
            game_results.mark_as_practice(room.id)
    return room.code
