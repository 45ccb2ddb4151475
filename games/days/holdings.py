"""A player's notes, invitations, and those whose invitations they have stopped."""

from typing import Any

from django.db.models import Q

from games.models import Invitation, InvitationStop, Note
from games.services.people.ownership import Holdings


class OwnNotesAndInvitations(Holdings):
    relations = (
        "Note.author",
        "Invitation.sender",
        "Invitation.recipient",
        "InvitationStop.sender",
        "InvitationStop.recipient",
    )

    def on_retire(self, player_id: int, heir_id: int | None) -> None:
        notes = Note.objects.filter(author=player_id)
        if heir_id:
            notes.update(author=heir_id)
        else:
            notes.delete()
        _hand_over(Invitation, player_id, heir_id)
        _hand_over(InvitationStop, player_id, heir_id)


def _hand_over(
    model: type[Invitation] | type[InvitationStop], player_id: int, heir_id: int | None
) -> None:
    """Give the rows to the heir, apart from any that they have, or that would be to themselves."""
    theirs = model.objects.filter(Q(sender=player_id) | Q(recipient=player_id))
    rows: list[Any] = list(theirs) if heir_id else []
    theirs.delete()
    for row in rows:
        setattr(row, "sender_id" if row.sender_id == player_id else "recipient_id", heir_id)
    kept = [row for row in rows if row.sender_id != row.recipient_id]
    model.objects.bulk_create(kept, ignore_conflicts=True)
