"""A table that keeps its score on a pad."""

from typing import Any

from games.models import Decision, Pad, Table
from games.nights.facts import Outcome, TableFacts
from games.nights.loading import read_night
from games.nights.refusals import NightRefusal
from games.nights.services import results, table_pads
from games.nights.services.changes import changing_night
from games.pads.facts import PadFacts
from games.pads.services import pads, writers
from games.services.refusals import require

from .services import open_table


def pad_of(table: TableFacts) -> Pad | None:
    return Pad.objects.filter(table=table.id).only("code", "closed").first()


def write_on_pad(code: str, table: TableFacts, player_id: int) -> str:
    """Let the player write on the table's pad, which is opened if need be. Returns its code.

    The caller has checked that they may give the table's score.
    """
    with changing_night(code) as night:
        table = open_table(night, table)
        if (pad := pad_of(table)) is None:
            require(table.playing, NightRefusal.RESULT_CHANGED)
            pad = Pad.objects.get(code=pads.open_pad(night.rules, table_pads.seat_names(table.id)))
            Table.objects.filter(pk=table.id).update(pad=pad)
        writers.add(pad.code, player_id)
        return pad.code


def copy_to_night(pad: PadFacts, **signal: Any) -> None:
    """Copy a pad's totals and any result to its table, in the transaction that changed them.

    Raises Refused, which undoes that change, if the table may no longer give its own result.
    """
    found = Table.objects.filter(pad=pad.id).values_list("night__code", "round", "number").first()
    if found:
        night = read_night(found[0])
        table = open_table(night, results.table_in(night, *found[1:]))
        outcome = Outcome.of_sides(night.rules, pad.totals, pad.winners or ())
        results.store(Decision.REPORTED if pad.over else "", {table.id: outcome})
