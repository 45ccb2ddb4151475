"""A round's events gathered into turns, and told in words."""

from collections.abc import Iterable, Sequence
from itertools import groupby
from typing import NamedTuple

from django.utils.safestring import SafeString
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games.engine import Action, End, Event, Line, OnTrain, Play, Stop, Stuck, View

from .scores import call_outs
from .tiles import number_name, tile_name
from .words import isolated, say

MOST_TILES_TOLD = 3  # Of a longer run, a brief account gives only the number.


class Turn(NamedTuple):
    """All that one seat did before another acted."""

    events: tuple[Event, ...]
    last: int  # Where its last event stands among the round's.

    @property
    def seat(self) -> int:
        return self.events[0].seat

    @property
    def plays(self) -> list[Play]:
        return [event.action for event in self.events if isinstance(event.action, Play)]

    def runs(self) -> list[list[Event]]:
        """Its events, with draws in a row taken together, and tiles in a row on one train."""
        return [list(run) for _, run in groupby(self.events, key=lambda event: _kind(event.action))]


def _kind(action: Action) -> object:
    on_train = isinstance(action, Play) and isinstance(action.place, OnTrain)
    return action[1] if on_train else action


def turns_of(events: Iterable[Event]) -> list[Turn]:
    turns: list[Turn] = []
    for _seat, run in groupby(events, key=lambda event: event.seat):
        its = tuple(run)
        turns.append(Turn(its, (turns[-1].last if turns else -1) + len(its)))
    return turns


def matched_numbers(view: View) -> dict[Play, int]:
    """The number that each tile of a line was laid against."""
    if not isinstance(view.board, Line):
        return {}
    return {
        play: board.tips[play.place].number
        for board, (_, play, _) in view.past()
        if isinstance(board, Line) and isinstance(play, Play) and isinstance(play.place, End)
    }


def in_full(
    turn: Turn,
    name: str | None,
    matched: dict[Play, int],
    owners: Sequence[str | None] = (),
    *,
    brief: bool = False,
) -> SafeString:
    """Whole sentences, fit to be read aloud. Without a name they speak to the viewer.

    `owners` are the seats' names, for their trains, with None for the viewer's.
    """
    sentences = []
    for run in turn.runs():
        if isinstance(place := _kind(run[0].action), OnTrain):
            sentences.append(_on_a_train(run, place, name, owners, brief))
        elif not (brief and run[0].action is Stop.DONE):
            sentences.append(_sentence(run, name, matched))
        calls = call_outs(item for event in run for item in event.scored)
        sentences += [say("%(call)s", call=call) for call in calls]
    return SafeString(" ".join(sentences))


def _sentence(run: Sequence[Event], name: str | None, matched: dict[Play, int]) -> SafeString:
    action, draws = run[0].action, len(run)
    if action is Stuck.DRAW:
        yours = ngettext("You drew %(draws)s tile.", "You drew %(draws)s tiles.", draws)
        theirs = ngettext("%(name)s drew %(draws)s tile.", "%(name)s drew %(draws)s tiles.", draws)
        return say(theirs if name else yours, name=name, draws=draws)
    if action is Stop.DONE:
        sentence = _("%(name)s ended their opening turn.")
        return say(sentence if name else _("You ended your opening turn."), name=name)
    if not isinstance(action, Play):
        return say(_("%(name)s passed.") if name else _("You passed."), name=name)
    tile = tile_name(action.tile)
    if action not in matched:
        sentence = _("%(name)s played %(tile)s.") if name else _("You played %(tile)s.")
        return say(sentence, name=name, tile=tile)
    yours = _("You played %(tile)s on the %(end)s.")
    sentence = _("%(name)s played %(tile)s on the %(end)s.") if name else yours
    return say(sentence, name=name, tile=tile, end=number_name(matched[action]))


def _on_a_train(
    run: Sequence[Event],
    place: OnTrain,
    name: str | None,
    owners: Sequence[str | None],
    brief: bool,
) -> SafeString:
    tiles = [tile_name(event.action.tile) for event in run if isinstance(event.action, Play)]
    if brief and len(tiles) > MOST_TILES_TOLD:
        told = _("%(number)d tiles") % {"number": len(tiles)}
    else:
        told = listed(tiles, _("%(one)s and %(other)s"))
    if place.owner == run[0].seat:
        train = say(_("their own train") if name else _("your train"))
    else:
        train = train_name(place.owner, owners)
    yours = _("You played %(tiles)s on %(train)s.")
    sentence = _("%(name)s played %(tiles)s on %(train)s.") if name else yours
    return say(sentence, name=name, tiles=told, train=train)


def train_name(owner: int | None, owners: Sequence[str | None]) -> SafeString:
    """Such as "Ada's train". The viewer is None among the `owners`."""
    words, name = _train_words(owner, owners)
    return say(words, name=isolated(name))


def plain_train_name(owner: int | None, owners: Sequence[str | None]) -> str:
    words, name = _train_words(owner, owners)
    return words % {"name": name}


def _train_words(owner: int | None, owners: Sequence[str | None]) -> tuple[str, str]:
    if owner is None:
        return _("the Mexican train"), ""
    name = owners[owner]
    return (_("your train"), "") if name is None else (_("%(name)s’s train"), name)


def listed(words: Sequence[str], last_two: str) -> str:
    """Words joined by commas, and at the end by a translated pattern such as "%(one)s or …"."""
    *most, last = words
    return last_two % {"one": ", ".join(most), "other": last} if most else last
