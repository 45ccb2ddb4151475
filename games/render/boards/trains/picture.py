"""Trains on their tracks. Its CSS decides how many of a train's tiles there is room for."""

from collections.abc import Sequence

from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games.engine import Tile
from games.engine.boards.trains import Train, Trains
from games.render.caching import cached
from games.render.jinja import render_cached, render_jinja
from games.render.tiles import number_name
from games.render.tiles.sprites import symbol_of


def render_track(board: Trains, train: Train, *, live: bool = True) -> SafeString:
    """A train's tiles, its open number and its marker."""
    place = train.place
    nths = tuple([n for n, play in enumerate(board.laid) if play.place == place])
    is_latest = bool(nths) and nths[-1] == len(board.laid) - 1
    return _track(train, nths, is_latest, train in board.open_doubles, live)


def render_station(board: Trains) -> SafeString:
    """The station, which holds the engine. It goes in the middle train's row."""
    return render_cached("boards/trains/station.jinja", engine=board.engine)


def render_trains(board: Trains, names: Sequence[str]) -> SafeString:
    """A plain picture of every train, with no seats."""
    middle = board.trains[len(board.trains) // 2]
    rows = (
        (
            " at-station" * (train is middle) + " to-cover" * (train is board.to_cover),
            render_station(board) if train is middle else "",
            _owner(train, names),
            render_track(board, train, live=False),
        )
        for train in board.trains
    )
    markup = format_html_join("", '<div class="train{}">{}<bdi>{}</bdi>{}</div>', rows)
    return format_html('<div class="trains inked example">{}</div>', markup)


def _owner(train: Train, names: Sequence[str]) -> str:
    if train.owner is None:
        return _("Mexican")
    return names[train.owner] if names else _("Player %(number)s") % {"number": train.owner + 1}


@cached()
def _track(
    train: Train, nths: tuple[int, ...], is_latest: bool, open_double: bool, live: bool
) -> SafeString:
    cars = [
        _car(near, far, nth if live else None, is_latest and nth == nths[-1])
        for (near, far), nth in zip(train.tiles, nths, strict=True)
    ]
    facts = {
        "cars": SafeString("".join(cars)),
        "end": str(train.end),
        "marked": train.marked,
        "label": _in_words(train, open_double),
        "whole": ", ".join(f"{near}-{far}" for near, far in train.tiles) if len(cars) > 1 else "",
    }
    return render_jinja("boards/trains/track.jinja", facts)


def _car(near: int, far: int, nth: int | None, is_last: bool) -> str:
    """One tile of a train as SVG. `nth` is its index among all the tiles laid, for motion."""
    tile = Tile.of((near, far))
    degrees = 0 if near == far else 270 if near > far else 90
    frame = "-20 -19 40 38" if degrees else "-10 -19 20 38"
    marks = "" if nth is None else f' data-tile="{tile}" data-nth="{nth}"'
    return (
        f'<svg class="r{degrees}{" last" * is_last}" viewBox="{frame}"{marks}>'
        f'<use href="#{symbol_of(tile)}"/></svg>'
    )


def _in_words(train: Train, open_double: bool) -> str:
    count = len(train.tiles)
    sentence = ngettext(
        "%(count)d tile, open at %(number)s.", "%(count)d tiles, open at %(number)s.", count
    )
    words = [sentence % {"count": count, "number": number_name(train.end)}]
    words += [_("It ends in an open double.")] * open_double
    words += [_("It has a marker.")] * train.marked
    return " ".join(words)
