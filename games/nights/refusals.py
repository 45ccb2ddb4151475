"""The reasons for refusing a request at a night."""

from django.utils.translation import gettext_lazy as _

from games.services.refusals import BaseRefusal


class NightRefusal(BaseRefusal):
    NOT_ENTERED = 403, _("Join the night first.")
    WITHDRAWN = 403, _("The organiser has withdrawn you. Ask them to put you back in.")
    OTHER_TABLE = 403, _("You play in this night, so another table opens once its game is over.")
    NOT_AT_THAT_TABLE = (
        403,
        _("Only those at that table, or with its own link, can give its score."),
    )
    NOT_OWNER = 403, _("Only the person who opened the night can choose who else runs it.")
    NO_SUCH_ENTRANT = 404, _("That player is no longer in this night.")
    NO_SUCH_TABLE = 404, _("This night has no such table.")
    NIGHT_FULL = 409, _("This night is full: it has room for 64 players.")
    TOO_MANY_NAMES = 409, _("That would make more than 64 players, so nothing has changed.")
    NIGHT_OVER = 409, _("This night is over.")
    TOO_FEW_ENTRANTS = 409, _("A night needs at least 4 players to start.")
    TOO_FEW_LEFT = 409, _("A round needs at least 2 players.")
    TOO_FEW_FOR_A_TABLE = 409, _("A round needs at least 4 players.")
    RESULT_CHANGED = 409, _("Nothing was saved, since that table’s result had just changed.")
    TABLE_CLOSED = 409, _("Only the organiser can change that table’s result now.")
    PLAYED_AT_ONCE = 409, _("They played in the same round, so they cannot be joined here.")
    NO_ROUNDS_LEFT = 409, _("The last round has already started.")
    ROUND_STARTED = 409, _("More rounds than that have already started.")
    NAME_TAKEN = 409, _("Someone of that name is already in this night.")
    PARTNER_TAKEN = 409, _("They are not free to be your partner any more.")
    PAIR_FIXED = 409, _("You have played as a pair, so only the organiser can change it.")
    NOT_AT_A_TABLE = 409, _("They are not playing a game just now.")
    ALREADY_SEATED = 409, _("They already have a game in this round.")
    PHONE_IN_PLAY = 409, _("Someone is playing a game on this phone. Wait until it is over.")
    PHONE_LINKED = 409, _("Devices linked to this one would see the tiles. Use a private tab.")
    OWN_TABLE = 409, _("The organiser plays at that table, so this must wait until the deal ends.")
    DEPUTY_LINK_SPENT = 410, _("That link has been used or cancelled. Ask for a new one.")
    LINK_SPENT = 410, _("That link has been used or is too old. Ask the organiser for a new one.")
