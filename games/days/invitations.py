"""Reading invitations."""

from urllib.parse import urlencode

from django.db.models import Exists, OuterRef, QuerySet

from games.engine import Rules
from games.models import Game, Invitation, InvitationStop, Member, Status


def unanswered() -> QuerySet[Invitation]:
    """The invitations to lobbies that the sender is still in, and the recipient is not."""
    members = Member.objects.filter(room=OuterRef("room"))
    return Invitation.objects.filter(
        Exists(Game.objects.filter(room=OuterRef("room"), status=Status.LOBBY)),
        Exists(members.filter(player=OuterRef("sender"), removed=False)),
        ~Exists(members.filter(player=OuterRef("recipient"))),
        declined=False,
    )


def received_by(player_id: int) -> QuerySet[Invitation]:
    """The invitations that wait for the player's answer, the oldest first."""
    wanted = unanswered().filter(recipient=player_id).exclude(sender__in=stopped_by(player_id))
    return wanted.order_by("pk")


def stopped_by(player_id: int) -> QuerySet[InvitationStop, int]:
    return InvitationStop.objects.filter(recipient=player_id).values_list("sender", flat=True)


def terms_of(rules: Rules, days: int) -> str:
    """What an invitation offers, as a string that changes when the rules or the deadline do."""
    return urlencode({**rules.options(), "days": days})
