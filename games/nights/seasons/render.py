"""What a season's page, its printout and its CSV file show."""

from collections import Counter
from typing import Any, NamedTuple

from django.template.loader import render_to_string
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games.models.codes import spaced
from games.nights.render.standings import figures_of
from games.nights.render.words import night_title, particulars
from games.render.caching import LATEST, cached
from games.render.spreadsheets import csv_text

from .facts import Regular, SeasonFacts

COLUMNS = "rank,name,nights,played,won,difference,points"


class SeasonRow(NamedTuple):
    rank: int
    name: str
    nights: int
    played: int
    won: int
    difference: str
    points: str


def heading_of(season: SeasonFacts) -> dict[str, Any]:
    """The context that all of a season's pages share."""
    count = sum(1 for night in season.nights if night.round)
    progress = ngettext("Season, %(count)d night", "Season, %(count)d nights", count)
    return {
        "season": season,
        "title": night_title(season.latest),
        "particulars": particulars(season.latest),
        "progress": progress % {"count": count},
        "code": spaced(season.code),
    }


def regular_name(regular: Regular) -> str:
    return regular.name or _("Unnamed player")


def rows_of(season: SeasonFacts) -> list[SeasonRow]:
    rows = []
    for standing in season.standings:
        regular = season.regulars[standing.person]
        name, nights = regular_name(regular), len(regular.nights)
        rows.append(SeasonRow(standing.rank, name, nights, *figures_of(standing)))
    return rows


@cached(LATEST)
def render_standings(season: SeasonFacts) -> SafeString:
    return render_to_string("nights/seasons/standings.html", {"rows": rows_of(season)})


def as_csv(season: SeasonFacts) -> str:
    rows = []
    for rank, who, *figures in season.standings:
        regular = season.regulars[who]
        rows.append([rank, regular_name(regular), len(regular.nights), *figures])
    return csv_text(COLUMNS, rows)


def people_to_join(season: SeasonFacts) -> list[tuple[str, str]]:
    """Each named person's id and name, sorted by name. Namesakes are told apart by their games."""
    named = [regular for regular in season.regulars.values() if regular.name]
    namesakes = Counter(regular.name for regular in named)
    return [
        (
            str(each.id),
            f"{each.name} ({len(each.rounds)})" if namesakes[each.name] > 1 else each.name,
        )
        for each in sorted(named, key=lambda each: each.name.casefold())
    ]
