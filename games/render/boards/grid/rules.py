"""The worked examples of How to play for games of triangles. The engine lays and scores them."""

from typing import Any

from django.utils.translation import gettext_lazy as _

from games.engine import Reason, Rules
from games.engine.variants.triangle_points import (
    BLANK_LEAD,
    BRIDGE,
    GOING_OUT,
    HEXAGONS,
    TRIPLE_LEAD,
)
from games.render.board_renderer import BoardRenderer
from games.render.rules.bonus_examples import Scene, bonus_example
from games.render.rules.examples import round_examples
from games.render.variant_words import VARIANT_WORDS

_OF_TRIANGLES = {
    Reason.TRIPLE: Scene(
        _("Leading a triple adds %(triple)s, and leading 0-0-0 scores %(blank)s in all."),
        ("4-4-4 0-1-2", "3-4-4"),
        "4-4-4 at 0,0",
    ),
    Reason.BRIDGE: Scene(
        _(
            "A tile that shares exactly one side with another, and whose opposite corner touches a "
            "tile too, adds %(bridge)s."
        ),
        ("4-4-4 3-4-5 2-4-4 2-3-3 2-2-4 0-1-2", "3-4-4 4-4-5 2-3-4 2-2-3 0-1-1"),
        "4-4-4 at 0,0; 3-4-4 at -1,0; 3-4-5 at -2,0; 5-4-4 at -2,1; 4-2-4 at -1,1; 4-2-3 at -1,2;"
        "2-3-3 at 0,2; 2-2-3 at 1,2; 4-2-2 at 1,1",
    ),
    Reason.HEXAGON: Scene(
        _(
            "A tile that fills the last of six places round a point adds %(one)s. Closing two "
            "hexagons at once adds %(two)s in all, and three %(three)s."
        ),
        ("3-3-3 3-4-4 1-2-3 0-1-2", "3-3-4 1-3-4 2-3-3 0-1-1"),
        "3-3-3 at 0,0; 3-4-3 at 1,0; 4-4-3 at 2,0; 3-4-1 at 2,1; 3-1-2 at 1,1; 3-3-2 at 0,1",
    ),
}
_TRIANGLE_POINTS = {
    "triple": TRIPLE_LEAD,
    "blank": BLANK_LEAD,
    "bridge": BRIDGE,
    **dict(zip(("one", "two", "three"), HEXAGONS[1:], strict=True)),
}


def grid_examples(rules: Rules, renderer: type[BoardRenderer[Any]]) -> dict[str, Any]:
    for_two = Rules(2, rules.variant.name)
    scenes = _OF_TRIANGLES if VARIANT_WORDS[rules.variant.name].scores_pips else {}
    figures = [bonus_example(for_two, renderer, *each, _TRIANGLE_POINTS) for each in scenes.items()]
    return {**round_examples(rules, renderer), "figures": figures, "going_out": GOING_OUT}
