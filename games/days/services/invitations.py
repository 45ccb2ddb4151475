"""Inviting friends to games over days, and answering them."""

from uuid import NAMESPACE_OID, UUID, uuid5

from games import snapshots
from games.days.friends import Friend, friends_of
from games.days.invitations import received_by, terms_of, unanswered
from games.days.refusals import DaysRefusal
from games.engine import Rules
from games.models import Game, GameResult, Invitation, InvitationStop, Level, Mode, Occasion
from games.notifications.services import outbox
from games.services import rooms, seating
from games.services.changes import Change, changing, writing
from games.services.online import members
from games.services.people import players
from games.services.refusals import Refusal, Refused, require
from games.services.rooms import SeatSpec
from games.snapshots import RoomFacts, Snapshot

MOST_UNANSWERED = 100  # That a player has sent.


def invite_to_room(code: str, player_id: int | None, friend_id: int | None) -> Snapshot:
    """Invite a friend to the lobby in which the player sits. A repeat does nothing."""
    with changing(code) as change:
        require(change.room.policy.over_days, DaysRefusal.NOT_OVER_DAYS)
        seating.seat_of(change.room, player_id)
        require(change.room.in_lobby, Refusal.STARTED)
        assert player_id is not None
        _invite(change, player_id, _friend(player_id, friend_id).player_id)
    return change.snapshot


def invite_to_new_game(player_id: int, friend_id: int) -> str:
    """Invite a friend to the game that the two last played, and return its room's code.

    While one of them has an invitation from the other, its room is returned instead. The player
    is not seated in the friend's, whose rules they have not seen.
    """
    last = Game.objects.select_related("room").get(pk=_friend(player_id, friend_id).game_id)
    with writing():
        players.lock(player_id)
        received = received_by(player_id).filter(sender=friend_id)
        sent = unanswered().filter(sender=player_id, recipient=friend_id)
        for invitations in received, sent:
            if code := invitations.values_list("room__code", flat=True).first():
                return code
        rules = last.rules if last.rules.known else Rules()
        seat_specs = [SeatSpec(_name_of(player_id))]
        seat_specs += [SeatSpec(level=Level.MEDIUM)] * (rules.players - 1)
        with changing(_open(player_id, rules, seat_specs, last.room.days)) as change:
            _invite(change, player_id, friend_id)
    return change.room.code


def play_again(code: str, player_id: int | None) -> str:
    """Invite a finished game's people to another like it, or join theirs. Returns its code."""
    with changing(code) as finished:  # Its lock makes two people's taps open one room.
        room = finished.room
        require(room.policy.over_days, DaysRefusal.NOT_OVER_DAYS)
        own = seating.seat_of(room, player_id)
        require(room.over, DaysRefusal.NOT_OVER)
        require(room.rules.known, Refusal.DAMAGED)
        assert player_id is not None
        if again := _rematch_for(room, player_id):
            return again
        others = [*room.seats[own.index + 1 :], *room.seats[: own.index]]
        seat_specs = [SeatSpec(own.name)]
        seat_specs += [SeatSpec(level=seat.level or Level.MEDIUM) for seat in others]
        key = uuid5(NAMESPACE_OID, f"rematch of {room.code}")
        with changing(_open(player_id, room.rules, seat_specs, room.days, key)) as change:
            for index, seat in enumerate(others, 1):
                if seat.player_id is not None and change.room.in_lobby:
                    _invite(change, player_id, seat.player_id, rematch_of_id=room.id, seat=index)
            if change.room.in_lobby and len(room.people) == 1:
                rooms.begin(change)
    return change.room.code


def accept(player_id: int, invitation_id: int, terms: str = "") -> str:
    """Sit down where the player is invited, and return the room's code.

    `terms` are those that their page showed. The game may start at once, so they must still hold.
    """
    invitation = _addressed_to(player_id, invitation_id)
    room = snapshots.load(invitation.room.code).room
    if not room.seats_of(player_id):
        require(room.in_lobby and room.seats_of(invitation.sender_id), DaysRefusal.INVITATION_GONE)
        require(terms in ("", terms_of(room.rules, room.days)), DaysRefusal.INVITATION_CHANGED)
        members.join(room.code, player_id, _name_of(player_id))
    return room.code


def decline(player_id: int, invitation_id: int, *, for_good: bool = False) -> None:
    """Decline an invitation, and `for_good` stop all from its sender."""
    invitation = _addressed_to(player_id, invitation_id)
    with changing(invitation.room.code) as change:
        invitation.room.invitations.filter(recipient=player_id).update(declined=True)
        outbox.seen(player_id, change.room.id)
        if for_good:
            InvitationStop.objects.get_or_create(
                recipient_id=player_id, sender_id=invitation.sender_id
            )
        change.wrote()


def allow_again(player_id: int, sender_id: int) -> None:
    with writing():
        InvitationStop.objects.filter(recipient=player_id, sender=sender_id).delete()


def _name_of(player_id: int) -> str:
    """The player's name, or if they never gave one, what their friends last saw them as."""
    played = GameResult.objects.filter(player=player_id, mode=Mode.ONLINE)
    names = played.values_list("seat_change__name", flat=True)
    return players.name_of(player_id) or names.last() or ""


def _friend(player_id: int, friend_id: int | None) -> Friend:
    for friend in friends_of(player_id, only=[friend_id or 0]):
        return friend
    raise Refused(DaysRefusal.NOT_A_FRIEND)


def _addressed_to(player_id: int, invitation_id: int) -> Invitation:
    rows = Invitation.objects.filter(pk=invitation_id, recipient=player_id)
    for invitation in rows.select_related("room"):
        return invitation
    raise Refused(DaysRefusal.INVITATION_GONE)


def _open(
    player_id: int, rules: Rules, seat_specs: list[SeatSpec], days: int, key: UUID | None = None
) -> str:
    opened = rooms.open_room(
        player_id, Mode.ONLINE, rules, seat_specs, form_key=key, occasion=Occasion.DAYS, days=days
    )
    return opened.room.code


def _invite(change: Change, sender_id: int, recipient_id: int, **rematch: int) -> None:
    who = {"room_id": change.room.id, "sender_id": sender_id, "recipient_id": recipient_id}
    if change.room.member(recipient_id) or Invitation.objects.filter(**who).exists():
        return
    sent = unanswered().filter(sender=sender_id)
    require(sent.count() < MOST_UNANSWERED, DaysRefusal.TOO_MANY_INVITATIONS)
    Invitation.objects.create(**who, **rematch)
    if received_by(recipient_id).filter(**who).exists():
        outbox.invite(recipient_id, change.room.id)
    change.wrote()


def _rematch_for(finished: RoomFacts, player_id: int) -> str | None:
    """The code of a live rematch of this game that the player is in, or has just now joined."""
    live = Invitation.objects.filter(rematch_of=finished.id, room__games__ended_at=None)
    for invitation in live.select_related("room"):
        room = snapshots.load(invitation.room.code).room
        if room.seats_of(player_id):
            return room.code
        if room.in_lobby and invitation.recipient_id == player_id and not room.member(player_id):
            return accept(player_id, invitation.pk)
    return None
