"""The table of a game with trains: a row for each train, which is also its owner's seat."""

from collections.abc import Sequence

from django.template.loader import render_to_string
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from games.engine import Tile, Trains, View
from games.engine.boards.trains import Train
from games.render.caching import cached_by_language

from .picture import draw_track


def draw_tracks(board: Trains) -> list[SafeString]:
    """In the order of `board.trains`. They are the same for every viewer."""
    return [draw_track(board, train) for train in board.trains]


def draw_rows(
    board: Trains,
    tracks: Sequence[SafeString],
    cards: dict[int, SafeString],
    player: int | None,
) -> SafeString:
    """The first of `cards` goes at the bottom, below the Mexican train.

    The trains that are open to seat `player` stand out.
    """
    own, *others = cards
    open_trains = () if player is None else board.open_to(player)

    def row(train: Train, card: SafeString, track: SafeString) -> str:
        classes = (
            "train"
            + " mine" * (train.owner == own)
            + " open" * (train in open_trains)
            + " to-cover" * (train is board.to_cover)
        )
        name = "mexican" if train.owner is None else train.owner
        return f'<div id="train-{name}" class="{classes}">{card}{track}</div>'

    rows = [row(board.train(seat), cards[seat], tracks[seat]) for seat in (*others, own)]
    rows.insert(-1, row(board.train(None), _mexican_card(), tracks[-1]))
    label = _("Trains")
    return SafeString(
        f'<div class="trains" role="group" tabindex="0" aria-label="{label}">{"".join(rows)}</div>'
    )


def draw_engine(view: View, board: Trains) -> SafeString:
    """In place of a scoreboard, since each row has its own total."""
    return _engine(board.engine, view.start.number, view.rules.rounds)


@cached_by_language
def _engine(engine: Tile, number: int, rounds: int | None) -> SafeString:
    facts = {"engine": engine, "number": number, "rounds": rounds}
    return SafeString(render_to_string("table/trains/engine.html", facts))


@cached_by_language
def _mexican_card() -> SafeString:
    return SafeString(render_to_string("table/trains/mexican.html"))
