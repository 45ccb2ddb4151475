"""Storing the results of games that were played with real tiles."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from django.utils import timezone

from games.models import Decision
from games.nights.facts import NightFacts, Outcome, TableFacts
from games.nights.refusals import NightRefusal
from games.nights.services import results
from games.nights.services.changes import changing_night, organising
from games.services.refusals import require


class Typed(NamedTuple):
    """A table's score for each side, and the result that the form had shown."""

    scores: Sequence[int]
    shown: str | None


def enter_round(
    code: str, player_id: int | None, round_number: int, typed: Mapping[int, Typed]
) -> set[int]:
    """Give tables their results, by their numbers.

    Returns the numbers of those that are left alone, because someone else gave them one meanwhile.
    """
    outcomes, changed = {}, set()
    with organising(code, player_id) as night:
        for number, (scores, shown) in typed.items():
            table = results.table_in(night, round_number, number)
            outcome = Outcome.of_sides(night.rules, scores)
            try:
                results.require_unchanged(table, shown, outcome)
                outcomes[table.id] = outcome
            except results.ResultChanged:
                changed.add(number)
        results.settle(Decision.ENTERED, outcomes)
    return changed


def report(code: str, table: TableFacts, typed: Typed) -> None:
    """Store a table's own result. The caller has checked who sent it. Raises ResultChanged."""
    with changing_night(code) as night:
        table = open_table(night, table)
        outcome = Outcome.of_sides(night.rules, typed.scores)
        results.require_unchanged(table, typed.shown, outcome)
        results.settle(Decision.REPORTED, {table.id: outcome})


def open_table(night: NightFacts, table: TableFacts) -> TableFacts:
    """The table as it is in `night`. Raises Refused unless it may still give its own result."""
    table = results.table_in(night, table.round, table.number)
    require(night.takes_report(table, timezone.now()), NightRefusal.TABLE_CLOSED)
    return table
