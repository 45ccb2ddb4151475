"""The worked examples of How to play for Chickenfoot. The engine lays and scores them."""

from typing import Any

from games.engine import Rules
from games.render.board_renderer import BoardRenderer
from games.render.rules.examples import choice, reckoning_of

LEFT = "", "5-4 3-2", "6-1 0-0"


def tree_examples(rules: Rules, renderer: type[BoardRenderer[Any]]) -> dict[str, Any]:
    seated = Rules(len(LEFT), **rules.options())
    return {"choice": choice(rules, renderer), "reckoning": reckoning_of(seated, LEFT)}
