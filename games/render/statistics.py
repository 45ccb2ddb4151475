"""A player's statistics, as their page shows them."""

from collections.abc import Sequence
from typing import Any

from games.history.reviews import PastAccuracy
from games.history.statistics import Statistics, Totals
from games.models import Level

from . import charts
from .variant_words import game_names
from .words import seat_name

RECENT = 30
FEWEST_SLOTS = 10


def figures_of(statistics: Statistics) -> dict[str, Any]:
    by_variant = statistics.by_variant
    return {
        "totals": statistics.overall,
        "set_apart": statistics.set_apart,
        "recent": _recent(statistics.overall),
        "accuracy": _accuracy(statistics.accuracies),
        "by_variant": [
            (name, by_variant[key]) for key, name in game_names().items() if key in by_variant
        ],
        "by_level": [(Level(level).label, its) for level, its in statistics.by_level.items()],
        "rivals": [(seat_name(rival), rival) for rival in statistics.rivals],
        "sharers": [(seat_name(person), person) for person in statistics.sharers],
    }


def _recent(overall: Totals) -> dict[str, Any]:
    games = [Totals([game]) for game in overall.for_points[-RECENT:]]
    chart = charts.columns([game.points_a_round for game in games], max(len(games), FEWEST_SLOTS))
    return {"up": chart.up, "columns": list(zip(chart.columns, games, strict=True))}


def _accuracy(games: Sequence[PastAccuracy]) -> dict[str, Any]:
    figures = [game.percent for game in games]
    line = charts.percentage_line(figures, max(len(games), FEWEST_SLOTS))
    return {
        "up": charts.percentage_ticks(),
        "line": line,
        "dots": list(zip(line.points, games, strict=True)),
        "figures": [int(figure + 0.5) for figure in figures],
        "mean": int(sum(figures) / (len(figures) or 1) + 0.5),
    }
