"""How a grid of triangles is shown. Its places have no names, so they go by number."""

from collections.abc import Mapping, Sequence
from typing import Any

from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from games.bots import HintReason
from games.engine import Play, Rules, View
from games.engine.boards.grid import Grid
from games.render.board_renderer import BoardRenderer, ButtonWords, Owners

from . import hints
from .picture import render_grid, render_mark, spot_of
from .rules import grid_examples


class GridRenderer(BoardRenderer[Grid]):
    folder = kind = "grid"
    picture_styles = ("css/boards/grid/picture.css",)
    scripts = ("js/boards/grid/board.js",)
    shows_lacks = False

    def picture(self, view: View | None = None) -> SafeString:
        return SafeString(render_grid(self.board, live=True, figure=view.figure if view else ()))

    def example(self, names: Sequence[str] = ()) -> SafeString:
        return SafeString(render_grid(self.board, live=False, figure=()))

    def mark(self, play: Play, number: int, advised: bool) -> str:
        return render_mark(self.board, play, f"{number}{'★' * advised}")

    def button(self, play: Play, number: int | None, owners: Owners) -> ButtonWords:
        if not number:
            return super().button(play, number, owners)
        corners = " ".join(map(str, spot_of(play).corners))
        label = _("Place %(number)d: %(corners)s") % {"number": number, "corners": corners}
        return ButtonWords(label, label)

    @staticmethod
    def hint_sentences(values: Mapping[str, Any]) -> dict[HintReason, str]:
        return hints.sentences()

    @classmethod
    def rule_examples(cls, rules: Rules) -> dict[str, Any]:
        return grid_examples(rules, cls)
