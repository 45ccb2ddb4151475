"""A round's events gathered into turns, and told in words."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from django.utils.safestring import SafeString
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games.engine import End, Event, Line, Play, Rules, Stuck

from .boards import tile_name
from .boards.names import number_name
from .words import say


@dataclass
class Turn:
    seat: int
    start: int  # The index of its first event.
    draws: int = 0
    play: Play | None = None
    passed: bool = False
    points: int = 0

    @property
    def finished(self) -> bool:
        return self.passed or self.play is not None


def turns_of(events: Iterable[Event]) -> list[Turn]:
    turns: list[Turn] = []
    for index, (seat, action, points) in enumerate(events):
        if not turns or turns[-1].finished:
            turns.append(Turn(seat, index))
        if isinstance(action, Play):
            turns[-1].play, turns[-1].points = action, points
        elif action is Stuck.DRAW:
            turns[-1].draws += 1
        else:
            turns[-1].passed = True
    return turns


def in_brief(turn: Turn) -> str:
    """Such as "drew 3, played 6-4"."""
    parts = [_("drew %(number)s") % {"number": turn.draws}] if turn.draws else []
    if turn.play:
        parts.append(_("played %(tile)s") % {"tile": turn.play.tile})
    if turn.passed:
        parts.append(_("passed"))
    return ", ".join(parts)


def matched_numbers(rules: Rules, plays: Iterable[Play]) -> dict[Play, int]:
    """The number that each tile of a line was laid against."""
    board, matched = rules.game.empty_board, {}
    if isinstance(board, Line):
        for play in plays:
            if isinstance(play.place, End):
                matched[play] = board.tips[play.place].number
            board = board.lay(play)
    return matched


def in_full(turn: Turn, name: str | None, matched: dict[Play, int]) -> SafeString:
    """Whole sentences, fit to be read aloud. Without a name they speak to the viewer."""
    sentences, play = [], turn.play
    if turn.draws:
        yours = ngettext("You drew %(draws)s tile.", "You drew %(draws)s tiles.", turn.draws)
        theirs = ngettext(
            "%(name)s drew %(draws)s tile.", "%(name)s drew %(draws)s tiles.", turn.draws
        )
        sentences.append(theirs if name else yours)
    if turn.passed:
        sentences.append(_("%(name)s passed.") if name else _("You passed."))
    elif play in matched:
        yours = _("You played %(tile)s on the %(end)s.")
        sentences.append(_("%(name)s played %(tile)s on the %(end)s.") if name else yours)
    elif play:
        sentences.append(_("%(name)s played %(tile)s.") if name else _("You played %(tile)s."))
    if turn.points:
        sentences.append(_("That scores %(points)s."))
    return say(
        " ".join(sentences),
        name=name,
        draws=turn.draws,
        points=turn.points,
        tile=tile_name(play.tile) if play else "",
        end=number_name(matched[play]) if play in matched else "",
    )


def listed(words: Sequence[str], last_two: str) -> str:
    """Words joined by commas, and at the end by a translated pattern such as "%(one)s or …"."""
    *most, last = words
    return last_two % {"one": ", ".join(most), "other": last} if most else last
