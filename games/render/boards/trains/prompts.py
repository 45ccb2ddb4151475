"""What may be done at a table of trains, and why, for someone who has never played."""

from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from games.engine import Play, Stop, Stuck, View
from games.engine.boards.trains import Trains
from games.render.board_renderer import Owners
from games.render.tiles import a_number, number_name
from games.render.words import say

from .names import train_name


def what_to_do(view: View, board: Trains, *, may_undo: bool) -> str:
    """The prompt for the seat to act."""
    assert view.seat is not None
    if Stop.DONE in view.legal:
        return _going_on(view, board, may_undo)
    if view.legal in ((Stuck.DRAW,), (Stuck.PASS,)):
        return f"{_why_stuck(view, board)} {_way_out(view, board)}"
    own = board.train(view.seat)
    if board.in_opening:
        return _("Start your train with %(a_number)s, then lay all that you can.") % _one(own.end)
    if double := board.to_cover:
        if view.events[-1].seat == view.seat and isinstance(view.events[-1].action, Play):
            words = _("You laid a double, so go again and cover it with %(a_number)s.")
            return words % _one(double.end)
        return _("Cover the double %(number)d first.") % _number(double.end)
    if own.marked:
        return _("Your turn. Your train is open to everyone until you play on it.")
    if any(train.marked for train in board.trains):
        return _("Your turn. Play on your train, the Mexican train or one with a marker.")
    return _("Your turn. Play on your train or the Mexican train.")


def while_waiting(board: Trains) -> str:
    if double := board.to_cover:
        return _("The double %(number)d must be covered.") % _number(double.end)
    return ""


def open_to_viewer(view: View, board: Trains, owners: Owners) -> SafeString:
    """For a screen reader: the trains that the seat to act may play on."""
    assert view.seat is not None
    trains = (
        say(
            _("%(number)s on %(train)s"),
            number=number_name(train.end),
            train=train_name(train.owner, owners),
        )
        for train in board.open_to(view.seat)
    )
    return say(_("Open to you: %(trains)s."), trains=SafeString(", ".join(trains)))


def _number(number: int) -> dict[str, int]:
    return {"number": number}


def _one(number: int) -> dict[str, str]:
    return {"a_number": a_number(number)}


def _going_on(view: View, board: Trains, may_undo: bool) -> str:
    if len(view.legal) == 1:
        words = _("Nothing more fits your train. Tap Done.")
    else:
        words = _("Add %(a_number)s to your train, or tap Done.")
        words %= _one(board.train(view.seat).end)
    undo = _("Undo takes a tile back.")
    return f"{words} {undo}" if may_undo else words


def _why_stuck(view: View, board: Trains) -> str:
    if board.in_opening:
        return _("You have no %(number)d to start your train.") % _number(board.engine[0])
    if double := board.to_cover:
        return _("You cannot cover the double %(number)d.") % _number(double.end)
    return _("Nothing fits a train that is open to you.")


def _way_out(view: View, board: Trains) -> str:
    if view.legal == (Stuck.DRAW,):
        return _("Draw a tile.")
    if board.train(view.seat).marked:
        return _("Pass: your train stays open to everyone.")
    return _("Pass: a marker opens your train to everyone.")
