"""A round's events gathered into turns, and told in words."""

from collections.abc import Iterable, Sequence
from itertools import groupby
from typing import Any, NamedTuple

from django.utils.safestring import SafeString
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games.engine import Action, Event, Play, Stop, Stuck

from .board_renderer import BoardRenderer, Owners
from .scores import call_outs
from .words import say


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
        """Its events, with draws in a row taken together, and tiles in a row at one place."""
        return [list(run) for _, run in groupby(self.events, key=lambda event: _kind(event.action))]


def _kind(action: Action) -> object:
    return action.place if isinstance(action, Play) else action


def turns_of(events: Iterable[Event]) -> list[Turn]:
    turns: list[Turn] = []
    for _seat, run in groupby(events, key=lambda event: event.seat):
        its = tuple(run)
        turns.append(Turn(its, (turns[-1].last if turns else -1) + len(its)))
    return turns


def in_full(
    turn: Turn,
    name: str | None,
    renderer: BoardRenderer[Any],
    owners: Owners = (),
    *,
    brief: bool = False,
) -> SafeString:
    """Describe a turn in whole sentences, fit to be read aloud. With no name, it says "You".

    The renderer's board is the one after the turn, or any later one of the round.
    """
    sentences = []
    for run in turn.runs():
        if plays := [event.action for event in run if isinstance(event.action, Play)]:
            sentences.append(renderer.tell(plays, turn.seat, name, owners, brief=brief))
        elif not (brief and run[0].action is Stop.DONE):
            sentences.append(_without_a_tile(run, name))
        calls = call_outs([item for event in run for item in event.scored])
        sentences += [say("%(call)s", call=call) for call in calls]
    return SafeString(" ".join(sentences))


def _without_a_tile(run: Sequence[Event], name: str | None) -> SafeString:
    action, draws = run[0].action, len(run)
    if action is Stuck.DRAW:
        yours = ngettext("You drew %(draws)s tile.", "You drew %(draws)s tiles.", draws)
        theirs = ngettext("%(name)s drew %(draws)s tile.", "%(name)s drew %(draws)s tiles.", draws)
        return say(theirs if name else yours, name=name, draws=draws)
    if action is Stop.DONE:
        sentence = _("%(name)s ended their opening turn.")
        return say(sentence if name else _("You ended your opening turn."), name=name)
    return say(_("%(name)s passed.") if name else _("You passed."), name=name)
