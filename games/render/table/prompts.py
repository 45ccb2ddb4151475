"""The sentence that says what to do now, and what a screen reader hears before it."""

from collections.abc import Iterable, Sequence

from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from games.engine import Action, End, OnTrain, Play, Stuck, Trains, View
from games.models import Pace
from games.render.boards.line.ends import end_in_words, open_ends
from games.render.boards.trains import prompts as train_prompts
from games.render.caching import once_a_version
from games.render.hints import explain
from games.render.story import Turn, in_full, listed, matched_numbers, plain_train_name
from games.render.tiles import a_number, number_name, tile_name
from games.render.words import isolated, say, seat_name
from games.snapshots import SeatFacts, Sight
from games.snapshots.sight import undo_point

from .hand import just_drawn, plays_of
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
        why = explain(sight.hint.reason, sight.hint.values, [seat_name(s) for s in room.seats])
        advised = sight.hint.action
        return f"{_where(sight, advised)} {why} {_points_forgone(view, advised)}".strip()
    if not isinstance(board := view.board, Trains):
        return _what_to_do(view) if sight.to_act else _whose_turn(sight, acting)
    if sight.to_act:
        may_undo = undo_point(room, view) is not None
        return train_prompts.what_to_do(view, board, may_undo=may_undo)
    why = train_prompts.while_waiting(board)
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
    """What has just happened, and how it leaves the ends."""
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
    told = [_told(sight, view, turn) for turn in news or turns[-1:]]
    if (ends := open_ends(view.board)) and not view.outcome:
        told.append(once_a_version(room, "ends", lambda: _ends_are(ends.values())))
    if isinstance(view.board, Trains) and sight.to_act:
        told.append(train_prompts.open_to_viewer(view, view.board, owners_for(sight)))
    return SafeString(" ".join(told))


def _told(sight: Sight, view: View, turn: Turn) -> SafeString:
    seat = seats_in_round(sight)[turn.seat]
    mover = departed_mover(sight.room, turn.seat, turn.last) or seat
    name = None if is_viewers(sight, seat) else seat_name(mover)
    owners = _owners_in(turn, owners_for(sight)) if isinstance(view.board, Trains) else ()

    def tell() -> SafeString:
        matched = once_a_version(sight.room, "matched", lambda: matched_numbers(view))
        return in_full(turn, name, matched, owners, brief=True)

    return once_a_version(sight.room, ("told", turn.last, name, owners), tell)


def _owners_in(turn: Turn, owners: Sequence[str | None]) -> tuple[str | None, ...]:
    """Only those whose trains it names, so that most viewers share one telling."""
    named = {play.place.owner for play in turn.plays if isinstance(play.place, OnTrain)}
    return tuple(owner if seat in named else "" for seat, owner in enumerate(owners))


def _ends_are(numbers: Iterable[int]) -> SafeString:
    words = listed([number_name(number) for number in numbers], _("%(one)s and %(other)s"))
    return say(_("Ends are %(numbers)s."), numbers=words)


def _since_own_turn(sight: Sight, turns: list[Turn]) -> list[Turn]:
    own = [n for n, turn in enumerate(turns) if sight.seat and turn.seat == sight.seat.index]
    return turns[own[-1] + 1 :] if own else turns[1 - sight.room.rules.players :]


def _where(sight: Sight, advised: Action) -> str:
    """The place that the coach means, if its tile has more than one."""
    view = sight.view
    assert view
    if not isinstance(advised, Play) or len(plays_of(view, advised.tile)) < 2:
        return ""
    if isinstance(advised.place, OnTrain):
        owners = owners_for(sight)
        return _("Play it on %(train)s.") % {"train": plain_train_name(advised.place.owner, owners)}
    if isinstance(end := advised.place, End):
        return _("Play it on the %(end)s.") % {"end": end_in_words(view.board, end)}
    return _("Play it at the star.")


def _points_forgone(view: View, advised: Action) -> str:
    """A player can see that another play scores more, so the coach says that it has seen so too."""
    points = {play: view.points_for(play) for play in view.choices if isinstance(play, Play)}
    if not isinstance(advised, Play) or (most := max(points.values())) <= view.points_for(advised):
        return ""
    return _("The coach prefers that to scoring %(points)d now.") % {"points": most}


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
    if numbers := list(dict.fromkeys(open_ends(view.board).values())):
        either = listed([a_number(numbers[0]), *map(str, numbers[1:])], _("%(one)s or %(other)s"))
        return _("Your turn. Play %(numbers)s.") % {"numbers": either}
    return _("Your turn. Pick a tile that fits.")
