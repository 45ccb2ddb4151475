"""The context of each of a night's pages. The long lists are rendered once for everyone."""

import time
from typing import Any
from urllib.parse import urlsplit

from django.template.loader import render_to_string
from django.urls import reverse
from django.utils.safestring import SafeString

from games.models import Absence
from games.models.codes import spaced
from games.models.nights import MOST_ENTRANTS, MOST_ROUNDS
from games.nights.facts import EntrantFacts, NightFacts
from games.render.caching import LATEST, cached

from .standings import Row, rows_of, winners_of
from .tables import byes_in_round, card_of, render_round
from .time_left import time_left
from .words import by_name, entrant_name, night_sentences, night_title, particulars, progress

# The lines that each layout in nights/screen.css holds.
SCREEN_SIZES = (8, 12, 16, 32, 48, 64)
# A page lists only as many of the latest rounds as have this many seats between them.
SEATS_LISTED = MOST_ENTRANTS


def heading_of(night: NightFacts, origin: str) -> dict[str, Any]:
    """The context that all of a night's pages share."""
    url = reverse("night", args=[night.code])
    return {
        "night": night,
        "url": url,
        "title": night_title(night),
        "progress": progress(night),
        "particulars": particulars(night),
        "time_left": time_left(night.time_up_at),
        "now": str(round(time.time() * 1000)),
        "origin": origin,
        "site": urlsplit(origin).netloc,
        "code": spaced(night.code),
        "winners": winners_of(night),
    }


def night_page(night: NightFacts, player_id: int | None) -> dict[str, Any]:
    entrant, organising = night.entrant_of(player_id), night.is_organiser(player_id)
    rows, standings, tables = _lists(night, organising)
    is_odd = night.real_tiles and night.has_rounds_left and len(night.unpartnered) % 2
    own_row = next((row for row in rows if entrant in row.entrants), None)
    if own_row:
        row = f'<tr id="entrant{own_row.entrants[0].id}"'
        standings = SafeString(standings.replace(row, f'{row} class="own" aria-current="true"'))
    return {
        "organising": organising,
        "standings": standings,
        "tables": tables,
        "standing": own_row if own_row and own_row.played else None,
        "sentences": night_sentences(night),
        "moved": [entrant_name(each) for each in night.moved_from(player_id) if each.player_id],
        "has_odd_player": is_odd and len(night.present) >= night.fewest_to_start,
        "is_full": len(night.present) >= MOST_ENTRANTS,
        **(_own_part(night, entrant) if entrant else {}),
        **(_organisers_part(night) if organising else {}),
        "is_deputy": organising and player_id == night.deputy_id,
    }


def screen_page(night: NightFacts) -> dict[str, Any]:
    rows, byes = rows_of(night), byes_in_round(night, night.round)
    lines = (len(night.current_tables) + bool(byes)) * night.rules.players or len(night.standings)
    return {
        "rows": rows,
        "has_results": night.has_results,
        "has_rulings": not night.real_tiles and any(t.overruled for t in night.current_tables),
        "cards": [card_of(night, table) for table in night.current_tables],
        "byes": byes,
        "size": next((size for size in SCREEN_SIZES if lines <= size), SCREEN_SIZES[-1]),
    }


@cached(LATEST)
def _lists(night: NightFacts, organising: bool) -> tuple[list[Row], SafeString, SafeString]:
    seats = max(len(night.current_tables) * night.rules.players, len(night.standings), 1)
    most = max(SEATS_LISTED // seats, 1) if organising or night.over else 1
    listed, rows = range(night.round, 0, -1)[:most], rows_of(night)
    context = {
        "night": night,
        "organising": organising,
        "rows": rows,
        "has_results": night.has_results,
        "rounds": [render_round(night, number, organising) for number in listed],
        "earlier": night.round - len(listed),
    }
    return (
        rows,
        render_to_string("nights/standings.html", context),
        render_to_string("nights/tables/tables.html", context),
    )


def _own_part(night: NightFacts, entrant: EntrantFacts) -> dict[str, Any]:
    table, partner = night.table_of(entrant), night.partner_of(entrant)
    free = [other for other in night.unpartnered if other != entrant]
    return {
        "entrant": entrant,
        "name": entrant_name(entrant),
        "given_name": entrant.name,
        "namesake": next((first.name for first, copy in night.duplicates if copy == entrant), ""),
        "is_unticked": entrant.absence == Absence.NOT_COME,
        "is_withdrawn": entrant.absence == Absence.WITHDRAWN,
        "own_table": card_of(night, table) if table else None,
        "is_playing": night.table_in_play(entrant) is not None,
        "has_bye": entrant in night.byes_of(night.round),
        "partner": entrant_name(partner) if partner else "",
        "may_part": entrant.id not in night.ever_seated,
        "needs_partner": entrant in night.unpartnered and night.has_rounds_left,
        "free": by_name(free),
        "asked": next((entrant_name(o) for o in free if o.id == entrant.chosen_id), ""),
        "askers": by_name([other for other in free if other.chosen_id == entrant.id]),
    }


def _organisers_part(night: NightFacts) -> dict[str, Any]:
    listed = {standing.person for standing in night.standings}
    unlisted = [
        each for each in night.entrants.values() if each.id not in listed and each.player_id
    ]
    unticked = [each for each in unlisted if each.absence == Absence.NOT_COME]
    waiting = [each for each in night.present if night.tables_playing and not night.table_of(each)]
    if not any(night.is_free(place) for table in night.tables_playing for place in table.places):
        waiting = [each for each in waiting if each not in night.byes_of(night.round)]
    return {
        "next_round": night.round + 1,
        "wanted": max(night.fewest_to_start - len(night.present), 0),
        "withdrawn": by_name(each for each in unlisted if each not in unticked),
        "takes_attendance": not night.over and (unticked or (night.season_id and not night.round)),
        "is_gathering": night.real_tiles and not (night.round or night.season_id),
        "duplicates": night.duplicates,
        "latecomers": by_name(waiting),
        "round_choices": range(max(night.round, 1), MOST_ROUNDS + 1),
        "time_shown": str(int(night.time_up_at.timestamp())) if night.time_up_at else "",
    }
