"""How a line whose ends are pegged is shown: as any line, with a crib board and its sums."""

from collections.abc import Mapping
from typing import Any

from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from games.bots import HintReason
from games.engine import Play, Rules, View
from games.engine.boards.line import Line
from games.render.boards.line.renderer import LineRenderer
from games.render.jinja import render_cached
from games.render.rules.examples import choice, scripted_boards

from . import hints, prompts
from .crib_board import pegs_of, render_crib_board


class PeggingRenderer(LineRenderer):
    folder = "line/pegging"
    table_styles = ("css/boards/line/crib-board.css",)

    def score_track(self, view: View, first: int, *, live: bool) -> SafeString:
        latest = next((e for e in reversed(view.events) if isinstance(e.action, Play)), None)
        scored = latest.scored if latest else ()
        call = prompts.call(self.board, scored) if latest else prompts.goal(view.rules)
        return render_cached(
            "boards/line/pegging/score_track.jinja",
            crib_board=render_crib_board(pegs_of(view, first), view.rules.target),
            call=call if live and not view.outcome else "",
            side=view.rules.side_number(latest.seat) if latest else None,
            scores=any(item.points for item in scored),
        )

    def what_to_do(self, view: View, *, may_undo: bool) -> str:
        if not isinstance(view.legal[0], Play):
            return _("Nothing fits, so pass. Nobody draws in this game.")
        what = super().what_to_do(view, may_undo=may_undo) or _("Your turn. Lead any tile.")
        return f"{what} {prompts.aim(view)}"

    @staticmethod
    def hint_sentences(values: Mapping[str, Any]) -> dict[HintReason, str]:
        return hints.sentences(values)

    @classmethod
    def rule_examples(cls, rules: Rules) -> dict[str, Any]:
        counts = [
            (cls(board).example(), prompts.call(board, rules.variant.score_tile(board, 0)))
            for board in scripted_boards(rules)
            if isinstance(board, Line)
        ]
        return {"choice": choice(rules, cls), "counts": counts, "payouts": rules.variant.payouts}
