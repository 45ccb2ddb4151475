from typing import Any

from django import template

from games.models import Category
from games.render.history import charts
from games.render.history.statistics import FEWEST_SLOTS
from games.reviews.loading import accuracies_of

register = template.Library()


@register.simple_tag
def accuracy_chart(player_id: int, category: Category | None) -> dict[str, Any]:
    """The player's accuracy in their latest reviewed games."""
    games = accuracies_of(player_id, category)
    figures = [game.percent for game in games]
    line = charts.percentage_line(figures, max(len(games), FEWEST_SLOTS))
    return {
        "up": charts.percentage_ticks(),
        "line": line,
        "dots": list(zip(line.points, games, strict=True)),
        "figures": [int(figure + 0.5) for figure in figures],
        "mean": int(sum(figures) / (len(figures) or 1) + 0.5),
    }
