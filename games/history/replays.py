"""A finished round, played through again so that any moment of it can be shown."""

from dataclasses import dataclass
from itertools import accumulate

from games.engine import Position, parse_action
from games.models import Round

from .score_sheets import Holder, ScoreSheet


@dataclass(frozen=True)
class Replay:
    sheet: ScoreSheet
    round: Round
    positions: list[Position]  # The deal, and then one after each move.
    choosers: list[str]

    @classmethod
    def of(cls, sheet: ScoreSheet, round_: Round) -> "Replay":
        """Raises ValueError if the stored rows are not a whole, legal round."""
        moves = list(round_.moves.values_list("action", "chooser"))
        actions = (parse_action(action) for action, _ in moves)
        start = round_.position(sheet.game.rules)
        positions = list(accumulate(actions, Position.apply, initial=start))
        if positions[-1].outcome is None:
            raise ValueError("the moves stop before the round's end")
        return cls(sheet, round_, positions, [chooser for _, chooser in moves])

    @property
    def last_move(self) -> int:
        return len(self.positions) - 1

    @property
    def sealed_text(self) -> str:
        return self.positions[0].deal.sealed_text(self.round.salt)

    @property
    def is_intact(self) -> bool:
        """Whether the deal that was played gives the fingerprint stored when it was dealt."""
        return self.positions[0].deal.fingerprint(self.round.salt) == self.round.fingerprint

    def holders(self, moves: int) -> list[Holder]:
        return self.sheet.holders(self.round.number, moves)
