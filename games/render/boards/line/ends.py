"""The open ends of a line: their boxes and their names."""

from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from games.engine import Play
from games.engine.boards.line import End, Line
from games.render.board_renderer import EndFace
from games.render.caching import cached
from games.render.jinja import render_cached
from games.render.lists import listed
from games.render.tiles import number_name
from games.render.words import say

from .picture import END_SHAPES


def end_face(line: Line, end: End) -> EndFace:
    return EndFace(str(end), END_SHAPES[end], line.tips[end].number)


def end_in_words(line: Line, end: End) -> str:
    """The end's number and shape, such as "six ▲"."""
    return f"{number_name(line.tips[end].number)}\N{NO-BREAK SPACE}{END_SHAPES[end]}"


@cached()
def ends_in_words(*numbers: int) -> SafeString:
    names = listed(list(map(number_name, numbers)))
    return say(_("Ends are %(numbers)s."), numbers=names)


def number_joined(line: Line, play: Play) -> int:
    """The number that a tile of the line was laid against, found by walking back along its arm."""
    assert isinstance(play.place, End)
    number = line.tips[play.place].number
    for tile, end in reversed(line.laid[line.laid.index(play) :]):
        if end is play.place:
            number = tile.pips - number
    return number


def render_ends(line: Line) -> SafeString:
    """A box for each open end. Ends that would give the same result share a kind."""
    faces = (end_face(line, end) for end in line.tips)
    kinds = [line.kind_of(end) for end in line.tips]
    ends = tuple(zip(faces, map(kinds.index, kinds), strict=True))
    return render_cached("boards/line/ends.jinja", ends=ends)
