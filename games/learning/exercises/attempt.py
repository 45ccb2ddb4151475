"""How far a player has got with an exercise."""

from dataclasses import dataclass
from functools import cached_property
from urllib.parse import urlencode

from games.engine import Action, Position, Stuck

from .exercise import Exercise


@dataclass(frozen=True)
class Attempt:
    exercise: Exercise
    tried: Action | None = None  # The latest try.
    # Once the answer is out, which of its stages is on the table. It is None until then.
    shown: int | None = None

    @classmethod
    def of(cls, exercise: Exercise, tried: Action | None, shown: int | None = None) -> "Attempt":
        """Make an attempt. With no try the answer stays hidden, and a right try shows it."""
        if tried is None:
            return cls(exercise)
        return cls(exercise, tried, (shown or 0) if exercise.is_right(tried) else shown)

    @property
    def query(self) -> str:
        state = {"tried": self.tried, "shown": self.shown}
        return urlencode({name: value for name, value in state.items() if value is not None})

    @property
    def is_right(self) -> bool:
        return self.tried is not None and self.exercise.is_right(self.tried)

    @property
    def answer(self) -> Action:
        """The right action to show: the one that was tried, if it is right."""
        return self.tried if self.tried and self.is_right else self.exercise.best

    @cached_property
    def stages(self) -> list[Position]:
        """The answer played out: as far as the next tile, and then a turn of the table at a time.

        The first stage has any draws and passes that follow, since those are often the point.
        """
        positions, seat = self.exercise.played_out(self.answer), self.exercise.seat
        first = next(
            n
            for n, now in enumerate(positions)
            if now.turn in (seat, None) or not isinstance(now.legal[0], Stuck)
        )
        later = (
            now
            for now in positions[first + 1 :]
            if now.turn is None or now.turn == seat != now.events[-1].seat
        )
        return [positions[first], *later]

    @property
    def stage(self) -> int:
        return min(self.shown or 0, len(self.stages) - 1)

    @property
    def position(self) -> Position:
        return self.exercise.position if self.shown is None else self.stages[self.stage]
