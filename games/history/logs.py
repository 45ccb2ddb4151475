"""What everyone in a room saw of its game's rounds. Read only when asked for."""

from contextlib import suppress
from typing import NamedTuple

from games.engine import View
from games.models import Game, Round
from games.snapshots import RoomFacts
from games.snapshots.holders import Holder, Holders


class RoundLog(NamedTuple):
    """One round's events, with who made and who chose each."""

    view: View  # An onlooker's.
    choosers: list[str]  # For each event.
    movers: list[Holder]  # For each event, whoever held its seat at the time.
    finishers: list[Holder]


def move_log(room: RoomFacts) -> list[RoundLog]:
    """The log of each round that is not damaged, oldest first."""
    games = Game.objects.prefetch_related("seats__changes", "rounds__hands", "rounds__moves")
    game = games.get(pk=room.game_id)
    holders, log = Holders(game), []
    for round_ in game.rounds.all():
        with suppress(ValueError):
            view = round_.positions(room.rules)[-1].view(None)
            movers = [holders.at(round_.number, n)[e.seat] for n, e in enumerate(view.events)]
            choosers = [move.chooser for move in round_.moves.all()]
            finishers = holders.finishers(round_.number, len(view.events))
            log.append(RoundLog(view, choosers, movers, finishers))
    return log


def last_result(room: RoomFacts) -> tuple[View, list[Holder]] | None:
    """The last finished round as an onlooker saw it end, and who finished it."""
    rounds = Round.objects.filter(game=room.game_id, ended_at__isnull=False)
    if round_ := rounds.select_related("game").last():
        with suppress(ValueError):
            view = round_.positions(room.rules)[-1].view(None)
            return view, Holders(round_.game).finishers(round_.number, len(view.events))
    return None
