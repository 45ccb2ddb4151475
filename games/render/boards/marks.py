"""A picked tile's places on the board, for a browser without JavaScript.

Each is a label for its play's button, and as large as the board, so that the same frame puts it in
the right place at any size. With JavaScript, ghosts.js draws them instead.
"""

from games.engine import Board, Grid, Line, Play
from games.render.tiles.sprites import symbol_of

from .grid.picture import ghosts_on_grid
from .line.picture import ghosts_on_line
from .stage import Box, Pose, placing


def draw_mark(board: Board, play: Play, button_id: str, number: int, advised: bool) -> str:
    """A domino's ghost, or on a grid, whose tiles may be tiny, the number of its button."""
    if isinstance(board, Grid):
        layers = [
            _numeral(*each, f"{number}{'★' * advised}") for each in ghosts_on_grid(board, play)
        ]
    else:
        assert isinstance(board, Line)
        layers = [_domino(*each) for each in ghosts_on_line(board, play)]
    return f'<label for="{button_id}" class="mark{" advised" * advised}">{"".join(layers)}</label>'


def _numeral(kind: str, frame: Box, pose: Pose, words: str) -> str:
    cell = f'<use href="#triangle-base" class="ring" {placing(pose)}/>'
    return _layer(kind, frame, f'{cell}<text x="{pose.x}" y="{pose.y}">{words}</text>')


def _domino(kind: str, frame: Box, pose: Pose) -> str:
    """The margin that takes a near miss is a layer apart, so that it lies under every ghost."""
    margin = f'<path d="M0-10V10" {placing(pose)}/>'
    ghost = (
        f'<g class="r{pose.degrees}" {placing(pose)}><use href="#{symbol_of(pose.tile)}"/>'
        '<use href="#domino-base" class="ring"/></g>'
    )
    return _layer(f"{kind} margin", frame, margin) + _layer(kind, frame, ghost)


def _layer(kind: str, frame: Box, content: str) -> str:
    return f'<svg class="{kind}" {frame.frame()} aria-hidden="true">{content}</svg>'
