"""The open ends of a line, and its count. Other boards have neither."""

from collections.abc import Iterable
from functools import cache

from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString

from games.engine import Board, End, Line
from games.render.boards import END_SHAPES


def open_ends(board: Board) -> dict[End, int]:
    return {end: tip.number for end, tip in board.tips.items()} if isinstance(board, Line) else {}


@cache
def end_face(end: End, number: int) -> SafeString:
    return format_html('<i aria-hidden="true">{}</i>{}', END_SHAPES[end], number)


def draw_ends(board: Board) -> SafeString:
    faces: Iterable[tuple[End, SafeString]] = (
        (end, end_face(end, number)) for end, number in open_ends(board).items()
    )
    return format_html_join("", '<span class="end {}">{}</span>', faces)


def count_as_sum(board: Board) -> str:
    """Such as "6 + 4 = 10"."""
    return f"{' + '.join(map(str, board.count))} = {sum(board.count)}" if board.count else ""
