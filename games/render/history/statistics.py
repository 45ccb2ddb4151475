"""A player's statistics, as their page shows them."""

from collections.abc import Sequence
from functools import cache
from operator import attrgetter
from typing import Any

from django.utils.html import format_html_join
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from games.history.statistics import Rival, Sharer, Statistics
from games.models import GameResult, Level
from games.render.variant_words import game_names
from games.render.words import isolated, seat_name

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
        "rivals": _people(
            statistics.rivals,
            _("Friend"),
            games=_("Games"),
            my_wins=_("You won"),
            their_wins=_("They won"),
        ),
        "sharers": _people(statistics.sharers, _("Name"), games=_("Games"), won=_("Games won")),
    }


def _people(people: Sequence[Rival | Sharer], who: str, **headings: str) -> dict[str, Any] | None:
    """A table with a column for each attribute named.

    Years of games can make a thousand rows, which a template would take longer over than the rest
    of the page. Most of them have the same few figures.
    """
    if not people:
        return None

    @cache
    def cells(figures: tuple[int, ...]) -> str:
        pairs = zip(headings.values(), figures, strict=True)
        return format_html_join("", '<td data-label="{}">{}</td>', pairs)

    figures = attrgetter(*headings)
    rows = (
        f'<tr><th scope="row">{isolated(seat_name(person))}</th>{cells(figures(person))}</tr>'
        for person in people
    )
    return {"headings": [who, *headings.values()], "rows": SafeString("".join(rows))}


def _recent(games: Sequence[GameResult]) -> dict[str, Any]:
    chart = charts.columns([game.points_a_round for game in games], max(len(games), FEWEST_SLOTS))
    return {"up": chart.up, "columns": list(zip(chart.columns, games, strict=True))}
