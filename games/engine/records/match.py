"""A whole game: its players, and each round as far as it has gone."""

from dataclasses import dataclass
from typing import Any

from games.engine.position import Position, next_start
from games.engine.rules import Rules
from games.engine.view import View


@dataclass(frozen=True)
class Match:
    rules: Rules
    players: tuple[str, ...]
    rounds: tuple[Position, ...] = ()

    def view(self, seat: int | None) -> View:
        """The seat's view of the latest round. This is all that a bot is given."""
        if seat is not None and seat not in self.rules.seats:
            raise ValueError(f"there is no seat {seat} in a game for {self.rules.players}")
        if self.rounds:
            return self.rounds[-1].view(seat)
        start = next_start(self.rules, None)
        board = self.rules.variant.empty_board(self.rules, start.number)
        return View(self.rules, seat, start, board, start.scores, (0,) * self.rules.players)

    def summary(self) -> dict[str, Any]:
        """Where the game stands, as plain JSON values."""
        view = self.view(self.rounds[-1].turn if self.rounds else None)
        return {
            "turn": view.turn,
            "legal": [str(action) for action in view.legal],
            "scores": list(view.scores),
            "rounds": [
                {"end": str(outcome.end), "winner": outcome.winner, "points": list(last.points)}
                for last in self.rounds
                if (outcome := last.outcome)
            ],
            "over": view.winners is not None,
            "winners": list(view.winners or ()),
        }
