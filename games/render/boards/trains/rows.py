"""The table of a game with trains: a row for each train, which is also its owner's seat."""

from collections.abc import Mapping

from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from games.engine import View
from games.engine.boards.trains import Train, Trains
from games.render.caching import LATEST, cached
from games.render.jinja import render_cached

from .picture import render_track


def render_rows(board: Trains, cards: Mapping[int, SafeString], player: int | None) -> SafeString:
    """A row for each train. The first of `cards` goes at the bottom, below the Mexican train.

    The trains that are open to seat `player` stand out.
    """
    own, *others = cards
    tracks = _tracks(board)
    open_trains = () if player is None else board.open_to(player)

    def row(train: Train, card: SafeString) -> str:
        classes = (
            "train"
            + " mine" * (train.owner == own)
            + " open" * (train in open_trains)
            + " to-cover" * (train is board.to_cover)
        )
        name = "mexican" if train.owner is None else train.owner
        return f'<div id="train-{name}" class="{classes}">{card}{tracks[train.owner]}</div>'

    rows = [row(board.train(seat), cards[seat]) for seat in (*others, own)]
    rows.insert(-1, row(board.train(None), render_cached("boards/trains/mexican.jinja")))
    label = _("Trains")
    return SafeString(
        f'<div class="trains" role="group" tabindex="0" aria-label="{label}">{"".join(rows)}</div>'
    )


@cached(LATEST)
def _tracks(board: Trains) -> dict[int | None, SafeString]:
    return {train.owner: render_track(board, train) for train in board.trains}


def render_engine(view: View, board: Trains) -> SafeString:
    """The engine and the round's number, shown in place of a scoreboard."""
    round_ = {"number": view.start.number, "rounds": view.rules.rounds}
    return render_cached("boards/trains/engine.jinja", engine=board.engine, **round_)
