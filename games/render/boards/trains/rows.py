"""The table of a game with trains: a row for each train, which is also its owner's seat."""

from collections.abc import Mapping

from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from games.engine import View
from games.engine.boards.trains import Train, Trains
from games.render.caching import LATEST, cached
from games.render.jinja import render_cached

from .picture import render_station, render_track

FEW_SEATS = 4  # With no more than this, an upright screen has room for each card above its train.


def render_rows(board: Trains, cards: Mapping[int, SafeString], player: int | None) -> SafeString:
    """A row for each train. The first of `cards` goes at the bottom, outside the rows that scroll.

    The trains that are open to seat `player` stand out.
    """
    own, *others = cards
    owners = [*others, None, own]
    middle = owners[len(owners) // 2]
    tracks = _tracks(board)
    open_trains = () if player is None else board.open_to(player)

    def row(train: Train) -> str:
        owner = train.owner
        classes = (
            "train"
            + " mine" * (owner == own)
            + " at-station" * (owner == middle)
            + " open" * (train in open_trains)
            + " to-cover" * (train is board.to_cover)
        )
        name = "mexican" if owner is None else owner
        station = render_station(board) if owner == middle else ""
        card = render_cached("boards/trains/mexican.jinja") if owner is None else cards[owner]
        return f'<div id="train-{name}" class="{classes}">{station}{card}{tracks[owner]}</div>'

    *rows, own_row = (row(board.train(owner)) for owner in owners)
    label = _("Trains")
    return SafeString(
        f'<div class="trains inked{" few" * (len(cards) <= FEW_SEATS)}">'
        f'<div class="yard" role="group" tabindex="0" aria-label="{label}">{"".join(rows)}</div>'
        f"{own_row}</div>"
    )


@cached(LATEST)
def _tracks(board: Trains) -> dict[int | None, SafeString]:
    return {train.owner: render_track(board, train) for train in board.trains}


def render_round(view: View) -> SafeString:
    """The round's number, and during the first round the aim, in place of a scoreboard."""
    number, rounds = view.start.number, view.rules.rounds
    tells_aim = number == 1 and not view.outcome
    return render_cached(
        "boards/trains/round.jinja", number=number, rounds=rounds, tells_aim=tells_aim
    )
