"""The open ends of a line, and its count. Other boards have neither."""

from typing import NamedTuple

from django.template.loader import render_to_string
from django.utils.safestring import SafeString

from games.engine import Board, End, Line
from games.render.boards import END_SHAPES
from games.render.caching import cached_by_language
from games.render.tiles import number_name


class EndFace(NamedTuple):
    """An open end as players see it: its shape matches the mark on the board."""

    name: str
    shape: str
    number: int


def open_ends(board: Board) -> dict[End, int]:
    return {end: tip.number for end, tip in board.tips.items()} if isinstance(board, Line) else {}


def end_face(end: End, number: int) -> EndFace:
    return EndFace(str(end), END_SHAPES[end], number)


def end_in_words(board: Board, end: End) -> str:
    """Such as "six ▲"."""
    return f"{number_name(open_ends(board)[end])}\N{NO-BREAK SPACE}{END_SHAPES[end]}"


def draw_ends(board: Board) -> SafeString:
    """A box for each end. Those where a tile would give the same result have the same kind."""
    if not isinstance(board, Line):
        return SafeString()
    faces = (end_face(end, number) for end, number in open_ends(board).items())
    kinds = [board.kind_of(end) for end in board.tips]
    return _draw_faces(tuple(zip(faces, map(kinds.index, kinds), strict=True)))


@cached_by_language
def _draw_faces(ends: tuple[tuple[EndFace, int], ...]) -> SafeString:
    return SafeString(render_to_string("table/ends.html", {"ends": ends}).strip())


def count_as_sum(board: Board) -> str:
    """Such as "6 + 4 = 10"."""
    return f"{' + '.join(map(str, board.count))} = {sum(board.count)}" if board.count else ""
