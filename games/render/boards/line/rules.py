"""The worked examples of How to play for games on a line. The engine lays and scores them."""

from typing import Any, NamedTuple

from django.utils.safestring import SafeString
from django.utils.translation import gettext_lazy as _

from games.engine import Reason, Rules
from games.engine.scoring.bonuses import bonuses_of, early_rounds
from games.render.board_renderer import BoardRenderer
from games.render.rules.bonus_examples import Scene, bonus_example
from games.render.rules.examples import round_examples, scripted_boards
from games.render.scores import count_as_sum, points

_TO_A_BLANK = "6-6; 6-2 left; 5-2 left; 5-0 left"
_OF_PARTNERS = {
    Reason.CAPICUA: Scene(
        _(
            "Go out with a tile whose two numbers are the two open ends, and add %(points)s. "
            "A double never counts, nor does a tile laid when both ends show the same number."
        ),
        ("6-6 6-0", "6-2 5-5", "5-2 4-1", "5-0 3-3"),
        f"{_TO_A_BLANK}; 6-0 left",
    ),
    Reason.CHUCHAZO: Scene(
        _("Go out with double zero, and add %(points)s, unless both ends were blank."),
        ("6-6 0-0", "6-2 5-5", "5-2 4-1", "5-0 3-3"),
        f"{_TO_A_BLANK}; 0-0 left",
    ),
    Reason.PASE_CORRIDO: Scene(
        _(
            "If all three others pass after your tile, your side scores %(points)s at once, and "
            "it can happen again. A tile that blocks the round earns none, since nobody passes."
        ),
        ("6-6 6-1 6-4 1-0", "6-2 5-5", "3-2 4-4", "3-1 3-3"),
        "6-6; 6-2 left; 3-2 left; 3-1 left; 6-1 left; pass; pass; pass",
        turns_told=4,
    ),
    Reason.SALIDA: Scene(
        _(
            "If the next player passes on your lead and your partner then plays, your side scores "
            "%(points)s at once."
        ),
        ("6-6 1-0", "5-5", "6-2 4-4", "3-3 2-1"),
        "6-6; pass; 6-2 left",
        turns_told=3,
    ),
}


class Count(NamedTuple):
    """An example of counting the ends in All Fives."""

    board: SafeString
    sum: str
    scored: str  # Empty if the count scores nothing.


def line_examples(rules: Rules, renderer: type[BoardRenderer[Any]]) -> dict[str, Any]:
    untargeted = Rules(rules.players, **rules.options() | {"target": None})
    return {
        **round_examples(rules, renderer),
        "counts": _counts(rules, renderer),
        "early_rounds": early_rounds(rules),
        "bonuses": [
            bonus_example(untargeted, renderer, reason, _OF_PARTNERS[reason], {"points": worth})
            for reason, worth in bonuses_of(rules).items()
        ],
    }


def _counts(rules: Rules, renderer: type[BoardRenderer[Any]]) -> list[Count]:
    """The count after each play; none in a variant whose ends are not counted."""
    return [
        Count(
            renderer(board).example(),
            count_as_sum(board),
            ", ".join(points(item.points) for item in rules.variant.score_tile(board, 0)),
        )
        for board in scripted_boards(rules)
        if board.count
    ]
