import json
import sys
from collections.abc import Iterator, Sequence
from typing import Any

from django.core.management.base import CommandError, CommandParser
from django.utils import translation
from tqdm import tqdm

from games.engine import View
from games.management.records import RecordCommand
from games.render.hints import Rival, explain
from games.reviews.analysis import (
    Choice,
    Grade,
    accuracy,
    reason_for,
    review_choice,
    turns_with_a_choice,
)


class Command(RecordCommand):
    help = "Grade each choice in a game record, from what its seat could see then."

    def add_arguments(self, parser: CommandParser) -> None:
        super().add_arguments(parser)
        parser.add_argument("--seat", type=int, help="review only this seat, counted from 0")
        parser.add_argument("--json", action="store_true", help="print every choice as JSON")
        parser.add_argument("--seed", type=int, default=0, help="of the sampling (default: 0)")

    def handle(self, *args: Any, **options: Any) -> None:
        checked = self.read(options["FILE"])
        names, only = checked.names, options["seat"]
        if only is not None and only not in range(len(names)):
            raise CommandError(f"--seat must be from 0 to {len(names) - 1} for this record")
        turns = [turn for last in checked.match.rounds for turn in turns_with_a_choice(last, only)]
        seats: list[list[tuple[View, Choice]]] = [[] for _ in names]
        for view, played in tqdm(turns, unit="choice", file=sys.stderr, disable=None, leave=False):
            choice = review_choice(view, played, options["seed"])
            seats[choice.seat].append((view, choice))
        if options["json"]:
            self.print(json.dumps({"seats": [_as_json([c for _, c in seat]) for seat in seats]}))
            return
        with translation.override("en"):
            for seat in range(len(names)) if only is None else [only]:
                self.print("\n".join(_in_words(names[seat], seats[seat], names)))


def _as_json(choices: Sequence[Choice]) -> dict[str, Any]:
    return {
        "accuracy": accuracy(choices),
        "choices": [
            {
                "round": choice.round,
                "action": choice.action,
                "played": choice.played,
                "best": choice.best,
                "loss": choice.gap.cost,
                "grade": choice.gap.grade,
            }
            for choice in choices
        ],
    }


def _in_words(
    name: str, turns: Sequence[tuple[View, Choice]], names: Sequence[str]
) -> Iterator[str]:
    choices = [choice for _, choice in turns]
    if not choices:
        yield f"{name}: no choices to review."
        return
    grades = [choice.gap.grade for choice in choices]
    counts = ", ".join(f"{grade} {grades.count(grade)}" for grade in Grade)
    yield f"{name}: accuracy {accuracy(choices)} ({counts})"
    for view, choice in turns:
        if choice.gap.grade in (Grade.INACCURACY, Grade.MISTAKE):
            cost = "probably cost at least" if choice.gap.is_in_doubt else "cost about"
            yield (
                f"  Round {choice.round}, action {choice.action}: {choice.played}"
                f" ({choice.gap.grade}) {cost} {choice.gap.cost:g} points of winning chance."
            )
            why = explain(*reason_for(view, choice, choice.played), names, Rival(choice.played))
            yield f"    Better: {choice.best}. {why}"
