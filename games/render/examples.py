"""The worked examples of How to play. The engine lays and scores them, so they cannot go stale."""

from itertools import accumulate
from typing import NamedTuple

from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from games.engine import Board, Finish, Play, Rules, Tile, Tiles, parse_action, parse_tiles, pips
from games.snapshots.holders import Holder

from .boards import draw_board
from .scores import points, spelled_sum
from .table.ends import count_as_sum
from .variant_words import VARIANT_WORDS
from .words import say, side_name

_NAMES = ("Ana", "Ben", "Eva", "Leo")


class Choice(NamedTuple):
    board: SafeString
    hand: list[tuple[Tile, bool]]  # Each tile, and whether it fits.


class Count(NamedTuple):
    board: SafeString
    sum: str
    scored: str  # Empty if the count scores nothing.


class Holding(NamedTuple):
    name: str
    tiles: Tiles
    pips: int
    scores: bool


class Reckoning(NamedTuple):
    holdings: list[Holding]
    verdict: SafeString


def choice(rules: Rules) -> Choice:
    """A board, and which tiles of a hand fit it."""
    board, hand = _boards(rules)[-1], parse_tiles(VARIANT_WORDS[rules.variant.name].script.hand)
    return Choice(draw_board(board, live=False), [(tile, board.fits(tile)) for tile in hand])


def counts(rules: Rules) -> list[Count]:
    """The count after each play; none in a variant whose ends are not counted."""
    return [
        Count(
            draw_board(board, live=False),
            count_as_sum(board),
            ", ".join(points(item.points) for item in rules.variant.score_tile(board, 0)),
        )
        for board in _boards(rules)
        if board.count
    ]


def reckonings(variant: str) -> dict[str, Reckoning]:
    script = VARIANT_WORDS[variant].script
    return {
        "out": _reckon(Rules(3, variant), script.out),
        "blocked": _reckon(Rules(3, variant), script.blocked),
        "partners": _reckon(Rules(4, variant, teams=True), script.partners),
    }


def _boards(rules: Rules) -> list[Board]:
    plays = VARIANT_WORDS[rules.variant.name].script.plays.split(";")
    return list(accumulate(plays, _lay, initial=rules.variant.empty_board(rules, 1)))[1:]


def _lay(board: Board, text: str) -> Board:
    play = parse_action(text)
    assert isinstance(play, Play)
    assert play in board.plays(play.tile), f"{play} does not fit"
    return board.lay(play)


def _reckon(rules: Rules, written: tuple[str, ...]) -> Reckoning:
    hands = tuple(map(parse_tiles, written))
    finish = Finish(list(map(pips, hands)), 0, not hands[0], 0, (0,) * rules.players)
    item = rules.variant.verdict(rules, finish).scored[0]
    side = rules.side_of(item.seat)
    holdings = [
        Holding(_NAMES[seat], hand, pips(hand), seat in side) for seat, hand in enumerate(hands)
    ]
    names = side_name(Holder(seat, _NAMES[seat], "") for seat in side)
    return Reckoning(holdings, say(_("%(sum)s to %(side)s"), sum=spelled_sum(item), side=names))
