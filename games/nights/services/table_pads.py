"""Keeping the score pads of a night's tables in step with the night."""

from collections.abc import Collection
from contextlib import suppress

from django.db.models import QuerySet

from games.models import Pad, Place, Table
from games.nights.facts import EntrantFacts
from games.pads.services import pads, writers


def seat_names(table_id: int) -> list[str]:
    names = Place.objects.filter(table=table_id).values_list("entrant__name", flat=True)
    return [name or "" for name in names]


def refresh_names(tables: QuerySet[Table]) -> None:
    """Give these tables' pads the names of those who now sit at them."""
    for table_id, code in tables.exclude(pad=None).values_list("pk", "pad__code"):
        with suppress(Pad.DoesNotExist):
            pads.rename(code, seat_names(table_id))


def remove_writer(entrant: EntrantFacts) -> None:
    """Stop the entrant's phone writing on their tables' pads, as it is losing its place."""
    if entrant.player_id:
        theirs = Pad.objects.filter(table__places__entrant=entrant.id, closed=False)
        for code in theirs.values_list("code", flat=True):
            writers.remove(code, entrant.player_id)


def close(table_ids: Collection[int]) -> None:
    """Close these tables' pads, so that they can no longer change a result."""
    still_open = Pad.objects.filter(table__in=table_ids, closed=False)
    for code in still_open.values_list("code", flat=True):
        with suppress(Pad.DoesNotExist):
            pads.set_closed(code, True)


def delete(night_ids: Collection[int]) -> None:
    for code in Pad.objects.filter(table__night__in=night_ids).values_list("code", flat=True):
        pads.delete(code)
