"""A finished round, played through again so that any moment of it can be shown."""

from dataclasses import dataclass

from django.db.models import prefetch_related_objects

from games.engine import Position
from games.models import Round
from games.snapshots.holders import Holder

from .score_sheets import ScoreSheet


@dataclass(frozen=True)
class Replay:
    sheet: ScoreSheet
    round: Round
    positions: list[Position]  # The deal, and then one after each move.
    choosers: list[str]

    @classmethod
    def of(cls, sheet: ScoreSheet, number: int) -> "Replay":
        """One of the sheet's finished rounds. Raises ValueError if its rows are damaged."""
        [round_] = (each for each in sheet.game.rounds.all() if each.number == number)
        prefetch_related_objects([round_], "moves")
        positions = round_.positions(sheet.rules)
        if positions[-1].outcome is None:
            raise ValueError("the moves stop before the round's end")
        return cls(sheet, round_, positions, [move.chooser for move in round_.moves.all()])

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
        """Who made the next move, or at the end the last one. A later holder played no part."""
        return self.sheet.holders.at(self.round.number, min(moves, self.last_move - 1))
