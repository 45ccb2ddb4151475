"""A pad at one version, as immutable values, and its rounds as they are stored."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime
from typing import Any, NamedTuple

from django.urls import reverse
from django.utils.functional import cached_property

from games.engine import Reason, Rules
from games.engine.written import Count, InPlay, Points, Sheet, WrittenRound, score_sheet


class PadRound(NamedTuple):
    written: WrittenRound = WrittenRound()
    version: int = 0  # The pad's when its ending was written, which tells a stale form.

    def as_json(self) -> dict[str, Any]:
        plays, ending, leader = self.written
        return {
            "version": self.version,
            "plays": plays,
            "points": ending.by_side if isinstance(ending, Points) else None,
            "count": ending._asdict() if isinstance(ending, Count) else None,
            "leader": leader,
        }

    @classmethod
    def from_json(cls, stored: Mapping[str, Any]) -> "PadRound":
        plays = tuple(InPlay(seat, worth, _reason(bonus)) for seat, worth, bonus in stored["plays"])
        ending: Points | Count | None = None
        if points := stored["points"]:
            ending = Points(tuple(points))
        elif count := stored["count"]:
            read = {"held": tuple(count["held"]), "named_finish": _reason(count["named_finish"])}
            ending = Count(**count | read)
        return cls(WrittenRound(plays, ending, stored["leader"]), stored["version"])


def _reason(stored: str | None) -> Reason | None:
    return Reason(stored) if stored else None


@dataclass(frozen=True)
class PadFacts:
    id: int
    code: str
    rules: Rules
    names: tuple[str, ...]  # By seat. One may be empty.
    rounds: tuple[PadRound, ...]
    keeper_id: int | None
    writers: Mapping[int, bool]  # Whether each came by the link, by player.
    link_token: str
    sequel_code: str | None
    closed: bool
    version: int
    recent_keys: tuple[str, ...]
    created_at: datetime

    @cached_property
    def sheet(self) -> Sheet:
        return score_sheet(self.rules, [each.written for each in self.rounds])

    @property
    def totals(self) -> tuple[int, ...]:
        """Each side's score, in the order of `rules.sides`."""
        return self.sheet.scores[: len(self.rules.sides)]

    @property
    def winners(self) -> tuple[int, ...] | None:
        """The seats that have won: () for a tie, and None while the game goes on."""
        return self.sheet.winners

    @property
    def over(self) -> bool:
        """Whether the game has ended by its rules. A correction can make it go on again."""
        return self.winners is not None

    @property
    def path(self) -> str:
        return reverse("pad", args=[self.code])

    @property
    def writers_path(self) -> str:
        """The path of the link that lets anyone write, or "" while there is none."""
        return self.link_token and reverse("pad-join", args=[self.code, self.link_token])

    def round(self, number: int) -> PadRound:
        """The round with this number, which is empty if nothing is written for it."""
        return self.rounds[number - 1] if 0 < number <= len(self.rounds) else PadRound()

    def is_keeper(self, player_id: int | None) -> bool:
        return player_id is not None and player_id == self.keeper_id

    def is_writer(self, player_id: int | None) -> bool:
        """Whether the player may write on it while it is not closed."""
        return self.is_keeper(player_id) or player_id in self.writers
