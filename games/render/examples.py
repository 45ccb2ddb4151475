"""The worked examples of How to play. The engine lays and scores them, so they cannot go stale."""

from dataclasses import dataclass
from itertools import accumulate
from typing import NamedTuple

from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from games.engine import VARIANTS, Board, Play, Rules, Tile, Tiles, parse_action, parse_tiles, pips
from games.engine.outcome import settle

from .boards import draw_board
from .words import points, say, side_name, spelled_sum


class _Script(NamedTuple):
    """Plays and a hand to try against them; then the hands left after three kinds of round."""

    plays: str
    hand: str
    out: tuple[str, ...]
    blocked: tuple[str, ...]
    partners: tuple[str, ...]


_DOMINOES = _Script(
    plays="6-6; 6-2 left; 6-3 right",
    hand="5-3 6-4 2-1 4-0",
    out=("", "5-4 3-2", "6-1 1-0"),
    blocked=("3-1", "5-2 3-0", "5-4 4-2"),
    partners=("", "6-3", "5-5 2-0", "4-1 2-2"),
)
_SCRIPTS = {
    "fives": _DOMINOES._replace(
        plays="4-4; 4-2 left; 4-1 right; 4-3 up; 6-2 left; 3-3 up", hand="5-3 5-5 2-1 2-0"
    ),
    "triangles": _Script(
        plays="2-4-5 at 0,0; 2-3-4 at 1,0; 0-2-5 at -1,0",
        hand="3-4-4 1-1-4 0-0-5 1-2-3",
        out=("", "2-4-5 0-1-2", "1-3-4"),
        blocked=("0-1-3", "2-3-5", "0-4-4 1-1-5"),
        partners=("", "2-3-4", "5-5-5", "0-0-2 1-2-4"),
    ),
}
_NAMES = ("Ana", "Ben", "Eva", "Leo")


class Choice(NamedTuple):
    board: SafeString
    hand: list[tuple[Tile, bool]]  # Each tile, and whether it fits.


class Count(NamedTuple):
    board: SafeString
    sum: str
    scored: str  # Empty if the count scores nothing.


@dataclass(frozen=True)
class _Sitter:
    name: str
    index: int


class Holding(NamedTuple):
    name: str
    tiles: Tiles
    pips: int
    scores: bool


class Reckoning(NamedTuple):
    holdings: list[Holding]
    verdict: SafeString


def choice(variant: str) -> Choice:
    """A board, and which tiles of a hand fit it."""
    board, hand = _boards(variant)[-1], parse_tiles(_script(variant).hand)
    return Choice(draw_board(board, live=False), [(tile, board.fits(tile)) for tile in hand])


def counts(variant: str) -> list[Count]:
    """The count after each play; none in a variant whose ends are not counted."""
    scoring = VARIANTS[variant].scoring
    return [
        Count(
            draw_board(board, live=False),
            f"{' + '.join(map(str, board.count))} = {sum(board.count)}",
            points(scored) if (scored := scoring.in_play(board)) else "",
        )
        for board in _boards(variant)
        if board.count
    ]


def reckonings(variant: str) -> dict[str, Reckoning]:
    script = _script(variant)
    return {
        "out": _reckon(Rules(3, variant), script.out),
        "blocked": _reckon(Rules(3, variant), script.blocked),
        "partners": _reckon(Rules(4, variant, teams=True), script.partners),
    }


def _script(variant: str) -> _Script:
    return _SCRIPTS.get(variant, _DOMINOES)


def _boards(variant: str) -> list[Board]:
    plays = _script(variant).plays.split(";")
    return list(accumulate(plays, _lay, initial=VARIANTS[variant].empty_board))[1:]


def _lay(board: Board, text: str) -> Board:
    play = parse_action(text)
    assert isinstance(play, Play)
    assert play in board.plays(play.tile), f"{play} does not fit"
    return board.lay(play)


def _reckon(rules: Rules, written: tuple[str, ...]) -> Reckoning:
    hands = tuple(map(parse_tiles, written))
    outcome = settle(rules, hands, hands.index(()) if () in hands else None)
    assert outcome.winner is not None
    side = rules.side_of(outcome.winner)
    holdings = [
        Holding(_NAMES[seat], hand, pips(hand), seat in side) for seat, hand in enumerate(hands)
    ]
    names = side_name(_Sitter(_NAMES[seat], seat) for seat in side)
    return Reckoning(holdings, say(_("%(sum)s to %(side)s"), sum=spelled_sum(outcome), side=names))
