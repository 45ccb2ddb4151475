"""The contexts of a pad's pages."""

from typing import Any
from uuid import uuid4

from games.models.codes import spaced
from games.pads.facts import PadFacts
from games.render.history.score_sheet import SHORT_NAME
from games.render.rules.table_rules import rule_sentences
from games.render.words import game_title

from . import news
from .entries import Way, entry_form, way_to_end, ways_of
from .names import side_names
from .sheet import rows_of, totals_of


def heading_of(pad: PadFacts, player_id: int | None) -> dict[str, Any]:
    """What every page of a pad knows."""
    return {
        "pad": pad,
        "game": game_title(pad.rules),
        "code": spaced(pad.code),
        "keeps": pad.is_keeper(player_id),
        "is_writer": pad.is_writer(player_id),
        "writes": pad.is_writer(player_id) and not pad.closed,
        "form_token": uuid4().hex,
    }


def sheet_page(pad: PadFacts) -> dict[str, Any]:
    totals = totals_of(pad)
    return {
        "totals": totals,
        "digits": max(len(total.score) for total in totals),
        "rows": rows_of(pad),
        "headline": news.headline(pad),
        "long_names": max(map(len, side_names(pad))) > SHORT_NAME,
    }


def pad_page(pad: PadFacts, player_id: int | None) -> dict[str, Any]:
    context = sheet_page(pad) | {
        "double": news.next_double(pad),
        "who_leads": news.who_leads(pad),
        "latest": news.latest(pad),
        "sentences": rule_sentences(pad.rules),
    }
    if pad.is_writer(player_id) and not (pad.closed or pad.over):
        number, ways = pad.sheet.number, ways_of(pad.rules)
        plays = len(pad.round(number).written.plays)
        context.update(
            number=number,
            entries=[entry_form(pad, way, number) for way in ways],
            way_to_end=way_to_end(pad, number),
            way_to_score=Way.PLAY if Way.PLAY in ways else way_to_end(pad, number),
            has_bonuses=Way.BONUS in ways,
            last_play=str(plays - 1) if plays else "",
        )
    return context


def round_page(pad: PadFacts, number: int) -> dict[str, Any]:
    """What a round's own page shows beside its form."""
    scored = pad.sheet.rounds[number - 1 : number]
    return {
        "number": number,
        "is_written": number <= len(pad.rounds),
        "plays": news.plays_of(pad, scored[0]) if scored else [],
        "way_in_play": next(iter(ways_of(pad.rules)[2:]), ""),
    }
