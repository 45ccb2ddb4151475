"""A season at one moment, as immutable values."""

from dataclasses import dataclass
from typing import NamedTuple

from games.models import Night
from games.nights.swiss import Standing


class Regular(NamedTuple):
    """One person of a season, however many entries they have."""

    id: int
    name: str  # That of their latest entry. Empty if they were forgotten.
    rounds: frozenset[tuple[int, int]]  # The night's id and the round of each game or bye.

    @property
    def nights(self) -> set[int]:
        return {night_id for night_id, _ in self.rounds}


@dataclass(frozen=True, eq=False)
class SeasonFacts:
    id: int
    code: str
    stamp: tuple[object, ...]  # A cache key, which changes whenever anything else here does.
    nights: list[Night]  # The earliest first. They are shared, so nothing may change them.
    regulars: dict[int, Regular]  # By id.
    standings: list[Standing]

    @property
    def latest(self) -> Night:
        return self.nights[-1]

    def is_organiser(self, player_id: int | None) -> bool:
        organisers = self.latest.organiser_id, self.latest.deputy_id
        return player_id is not None and player_id in organisers
