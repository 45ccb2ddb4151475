"""What has happened since the viewer last looked, as a result and a line for each turn."""

from collections.abc import Iterator
from typing import Any

from games.days.news import News
from games.engine import View
from games.models import Chooser
from games.render.boards import renderer_for
from games.render.story import Turn, in_full, turns_of
from games.render.table.endings.results import result_of
from games.render.table.motion import moves_in_letters
from games.render.table.move_log import chosen_for_them
from games.render.table.prompts import mover_name
from games.render.table.seats import owners_for
from games.render.words import isolated, seat_name
from games.snapshots import Sight

MOST_TURNS = 16  # The move log has any more.


def news_of(sight: Sight, news: News | None, *, notes_alone: bool = False) -> dict[str, Any]:
    """The context of days/news.html. It is empty if there is nothing to tell."""
    if not (news and sight.view):
        return {}
    told = {
        "result": result_of(sight, *news.result) if news.result and not notes_alone else None,
        "turns": [] if notes_alone else [*_turns(sight, sight.view, news.moves_seen)],
        "notes": [(isolated(seat_name(note)), note.text) for note in news.notes],
    }
    return told if any(told.values()) else {}


def _turns(sight: Sight, view: View, moves_seen: int) -> Iterator[dict[str, Any]]:
    assert sight.room.round
    renderer, owners = renderer_for(view.board), owners_for(sight)
    for turn in turns_of(view.events[moves_seen:])[-MOST_TURNS:]:
        turn = Turn(turn.events, moves_seen + turn.last)
        chooser = sight.room.round.choosers[turn.last]
        # An ending says enough by itself, unless the computer had a hand in it.
        if sight.room.mid_round or chooser == Chooser.TIME_OUT:
            name = mover_name(sight, turn)
            yield {
                "words": in_full(turn, name and isolated(name), renderer, owners, brief=True),
                "remark": chosen_for_them(chooser),
                "letters": moves_in_letters(turn.events) if sight.room.mid_round else "",
            }
