import json
from collections.abc import Iterator, Sequence
from typing import Any

from django.core.management.base import CommandParser
from django.utils import translation

from games.engine import View
from games.management.records import RecordCommand
from games.render.hints import explain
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
        parser.add_argument("--json", action="store_true", help="print every choice as JSON")
        parser.add_argument("--seed", type=int, default=0, help="of the sampling (default: 0)")

    def handle(self, *args: Any, **options: Any) -> None:
        checked = self.read(options["FILE"])
        seats: list[list[tuple[View, Choice]]] = [[] for _ in checked.names]
        for last in checked.match.rounds:
            for view, played in turns_with_a_choice(last):
                choice = review_choice(view, played, options["seed"])
                seats[choice.seat].append((view, choice))
        if options["json"]:
            self.print(json.dumps({"seats": [_as_json([c for _, c in seat]) for seat in seats]}))
            return
        with translation.override("en"):
            for name, seat in zip(checked.names, seats, strict=True):
                self.print("\n".join(_in_words(name, seat, checked.names)))


def _as_json(choices: Sequence[Choice]) -> dict[str, Any]:
    return {
        "accuracy": accuracy(choices),
        "choices": [
            {
                "round": choice.round,
                "action": choice.action,
                "played": choice.played,
                "best": choice.best,
                "loss": choice.gap.loss,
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
            yield (
                f"  Round {choice.round}, action {choice.action}: {choice.played}"
                f" ({choice.gap.grade}) cost {choice.gap.loss} points of winning chance."
            )
            why = explain(*reason_for(view, choice, choice.played), names, choice.played)
            yield f"    Better: {choice.best}. {why}"
