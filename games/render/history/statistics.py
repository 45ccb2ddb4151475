"""A player's statistics, as their page shows them."""

from collections.abc import Sequence
from typing import Any

from games.history.statistics import Statistics
from games.models import GameResult, Level
from games.render.variant_words import game_names
from games.render.words import seat_name

from . import charts

FEWEST_SLOTS = 10


def figures_of(statistics: Statistics) -> dict[str, Any]:
    by_variant = statistics.by_variant
    return {
        "totals": statistics.overall,
        "categories": statistics.categories,
        "recent": _recent(statistics.recent),
        "by_variant": [
            (name, by_variant[key]) for key, name in game_names().items() if key in by_variant
        ],
        "by_level": [(Level(level).label, its) for level, its in statistics.by_level.items()],
        "rivals": [(seat_name(rival), rival) for rival in statistics.rivals],
        "sharers": [(seat_name(sharer), sharer) for sharer in statistics.sharers],
        "more_people": statistics.more_people,
    }


def _recent(games: Sequence[GameResult]) -> dict[str, Any]:
    chart = charts.columns([game.points_a_round for game in games], max(len(games), FEWEST_SLOTS))
    return {"up": chart.up, "columns": list(zip(chart.columns, games, strict=True))}
