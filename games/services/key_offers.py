"""Offering a key when a player first has something to lose."""

from games.models import GameResult, KeyOffer, Player, Seat
from games.snapshots import RoomFacts

GAMES_WORTH_KEEPING = 5


def offer_after_enough_games(room: RoomFacts) -> None:
    """Offer a key to those at this game's end who have now played enough."""
    for player_id in _not_yet_offered(room):
        played = GameResult.objects.filter(player=player_id, decided_at__isnull=False)
        if played[:GAMES_WORTH_KEEPING].count() == GAMES_WORTH_KEEPING:
            _offer(room, player_id)


def offer_to_all(room: RoomFacts) -> None:
    for player_id in _not_yet_offered(room):
        _offer(room, player_id)


def offer_if_first_of_its_kind(room: RoomFacts, player_id: int) -> None:
    """Offer a key in the player's first room of this occasion, even if one was offered before."""
    earlier = Seat.objects.filter(player=player_id, game__room__occasion=room.occasion)
    if not earlier.exclude(game=room.game_id).exists():
        KeyOffer.objects.update_or_create(player_id=player_id, defaults={"game_id": room.game_id})


def _not_yet_offered(room: RoomFacts) -> list[int]:
    """The players who will see the game's end, and have had neither a key nor the offer."""
    if room.policy.shared_screen:  # Whoever holds it may be a guest.
        return []
    here = Player.objects.filter(pk__in=[seat.player_id for seat in room.present])
    return list(here.filter(key=None, key_offer=None).values_list("pk", flat=True))


def _offer(room: RoomFacts, player_id: int) -> None:
    offer = KeyOffer(player_id=player_id, game_id=room.game_id)
    KeyOffer.objects.bulk_create([offer], ignore_conflicts=True)  # Two games may end at once.
