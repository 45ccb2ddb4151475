"""The sentence that says what to do now, and what a screen reader hears before it."""

from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from games.engine import Action, Board, Play, Stuck, View
from games.models import Pace
from games.render.board_renderer import Owners
from games.render.boards import renderer_for
from games.render.caching import LATEST, cached
from games.render.hints import explain_hint
from games.render.story import Turn, in_full
from games.render.tiles import tile_name
from games.render.words import isolated, say, seat_name
from games.snapshots import SeatFacts, Sight
from games.snapshots.sight import undo_point

from .hand import just_drawn
from .notices.departures import departed_mover
from .seats import is_viewers, owners_for, seats_in_round, turns_in


def prompt(sight: Sight) -> str:
    room, view = sight.room, sight.view
    assert view
    assert view.turn is not None
    acting = room.seats[view.turn]
    name = isolated(seat_name(acting))
    if sight.covered and sight.must_pass:
        return say(_("%(name)s has no tile that fits, and must pass."), name=name)
    if sight.covered:
        return say(_("Pass the device to %(name)s."), name=name)
    if sight.seat and sight.seat.sits_out:
        return _("The computer plays this hand for you.")
    if sight.seat and sight.seat.stand_in:
        return _("The computer is playing for you.")
    if sight.hint:
        why = explain_hint(sight.hint, view, list(map(seat_name, room.seats)), owners_for(sight))
        advised = sight.hint.action
        return f"{_where(sight, advised)} {why} {_points_forgone(view, advised)}".strip()
    renderer = renderer_for(view.board)
    if sight.to_act:
        may_undo = undo_point(room, view) is not None
        return renderer.what_to_do(view, may_undo=may_undo) or _what_to_do(view)
    why = renderer.while_waiting()
    return _whose_turn(sight, acting) + (say(" %(why)s", why=why) if why else SafeString())


def _whose_turn(sight: Sight, acting: SeatFacts) -> SafeString:
    room, name = sight.room, isolated(seat_name(acting))
    if acting.stand_in:
        return say(_("The computer is playing for %(name)s."), name=name)
    if acting.computer_plays:
        return say(_("%(name)s is thinking…"), name=name)
    if room.is_away(acting) and not room.policy.calling_stand_ins:
        return say(_("%(name)s is away. The organiser can call a stand-in."), name=name)
    if room.is_away(acting):
        return say(_("%(name)s is away."), name=name)
    return say(_("Waiting for %(name)s."), name=name)


def narration(sight: Sight) -> SafeString:
    """What has just happened, and where a tile can go now."""
    room, view = sight.room, sight.view
    assert view
    if sight.hint and isinstance(sight.hint.action, Play):
        return say(_("The coach suggests %(tile)s."), tile=tile_name(sight.hint.action.tile))
    if (drawn := just_drawn(view)) and view.events[-1].action is Stuck.DRAW:
        return say(_("You drew %(tile)s."), tile=tile_name(drawn[-1]))
    turns = turns_in(sight)
    # Bots with no pause may move several times between one push and the next.
    is_quick = room.pace == Pace.INSTANT and any(seat.computer_plays for seat in room.seats)
    news = _since_own_turn(sight, turns) if is_quick or sight.covered else []
    renderer = renderer_for(view.board)
    owners = tuple(owners_for(sight)) if renderer.names_owners else ()
    told = [_told(view.board, turn, mover_name(sight, turn), owners) for turn in news or turns[-1:]]
    if places := renderer.open_places(view, owners, to_act=sight.to_act):
        told.append(places)
    return SafeString(" ".join(told))


@cached(LATEST)
def _told(board: Board, turn: Turn, name: str | None, owners: Owners) -> SafeString:
    return in_full(turn, name, renderer_for(board), owners, brief=True)


def mover_name(sight: Sight, turn: Turn) -> str | None:
    """The name of whoever played the turn, or None if it was the viewer."""
    seat = seats_in_round(sight)[turn.seat]
    mover = departed_mover(sight.room, turn.seat, turn.last) or seat
    return None if is_viewers(sight, seat) else seat_name(mover)


def _since_own_turn(sight: Sight, turns: list[Turn]) -> list[Turn]:
    own = [n for n, turn in enumerate(turns) if sight.seat and turn.seat == sight.seat.index]
    return turns[own[-1] + 1 :] if own else turns[1 - sight.room.rules.players :]


def _where(sight: Sight, advised: Action) -> str:
    """The place that the coach means, if its tile has more than one."""
    view = sight.view
    assert view
    if not isinstance(advised, Play) or len(view.plays_of(advised.tile)) < 2:
        return ""
    return renderer_for(view.board).where_to_play(advised, owners_for(sight))


def _points_forgone(view: View, advised: Action) -> str:
    """A sentence that owns up to it if another play would score more than the advised one."""
    points = {play: view.points_for(play) for play in view.choices if isinstance(play, Play)}
    if not isinstance(advised, Play) or (most := max(points.values())) <= view.points_for(advised):
        return ""
    return _("Another play would score %(points)d now.") % {"points": most}


def _cost_of_being_stuck(view: View) -> int:
    """What the draw or the pass that the viewer must make will cost them."""
    drawing = view.rules.variant.drawing
    if view.legal == (Stuck.DRAW,):
        return drawing.cost
    return drawing.pass_cost * (len(just_drawn(view)) == drawing.most)


def _why_stuck(view: View) -> str:
    if view.legal == (Stuck.DRAW,):
        return _("Nothing fits. Draw a tile.")
    if view.drawable:
        return _("Nothing fits, and you may draw no more this turn.")
    return _("Nothing fits, and there is nothing to draw.")


def _what_to_do(view: View) -> str:
    if view.legal in ((Stuck.DRAW,), (Stuck.PASS,)):
        cost = _cost_of_being_stuck(view)
        warning = _("That costs %(points)s.") % {"points": cost} if cost else ""
        return f"{_why_stuck(view)} {warning}".rstrip()
    if not view.board.laid:
        forced = len(view.legal) == 1
        return _("Your turn. Lead the opening tile.") if forced else _("Your turn. Lead any tile.")
    return _("Your turn. Pick a tile that fits.")
