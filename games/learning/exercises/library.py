"""The puzzles and the lessons' steps that ship with the site. `scripts/puzzles/` makes them."""

import json
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from games.bots import HintReason
from games.engine import parse_action, replay

from .exercise import Exercise
from .themes import Theme

PUZZLES = Path(__file__).parent.with_name("puzzles.json")
LESSONS = PUZZLES.with_name("lessons.json")


class Puzzle(NamedTuple):
    id: str
    difficulty: int  # The rating of a player who would solve it half of the time.
    entry: Mapping[str, Any]

    @property
    def exercise(self) -> Exercise:
        return exercise_of(self.entry)


def exercise_of(entry: Mapping[str, Any]) -> Exercise:
    """Read an entry of either file. The first of its `best` is the one among the view's choices."""
    reasons = {
        parse_action(action): (HintReason(reason), values)
        for action, (reason, values) in entry["reasons"].items()
    }
    position, best = replay(entry["record"]).rounds[-1], parse_action(entry["best"][0])
    return Exercise(position, best, reasons, Theme(entry["theme"]))


@cache
def puzzles() -> dict[str, Puzzle]:
    entries = json.loads(PUZZLES.read_bytes())
    return {entry["id"]: Puzzle(entry["id"], entry["difficulty"], entry) for entry in entries}


@cache
def steps_of(theme: Theme) -> list[Exercise]:
    entries = json.loads(LESSONS.read_bytes())
    return [exercise_of(entry) for entry in entries if entry["theme"] == theme]
