"""The reasons for refusing a request about a game over days."""

from django.utils.translation import gettext_lazy as _

from games.services.refusals import BaseRefusal


class DaysRefusal(BaseRefusal):
    NOT_OVER_DAYS = 403, _("That is only for games over days.")
    NOT_A_FRIEND = 403, _("You can only invite people whom you have played.")
    NOT_YOUR_MOVE = 403, _("A note can only go with a move of your own.")
    NOTE_BLANKED = 403, _("The site’s admin removed that note, so it cannot be changed.")
    NOT_OVERDUE = 409, _("They are no longer late, so the game goes on.")
    NOT_OVER = 409, _("This game is not over yet.")
    INVITATION_GONE = 409, _("That invitation is no longer open.")
    INVITATION_CHANGED = (
        409,
        _("That game’s rules have changed. Accept again if it still suits you."),
    )
    TOO_MANY_INVITATIONS = 409, _("You have 100 unanswered invitations. Leave some lobbies first.")
