"""A club night at one moment, as immutable values. It holds no tiles."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from functools import cached_property
from typing import NamedTuple

from games.engine import Rules
from games.engine.sides import Side
from games.models import Decision, Pairing
from games.models.names import numbered_copies
from games.models.nights import BY_THE_ORGANISER, FEWEST_ENTRANTS
from games.snapshots.facts import FeatureFacts

from .swiss import SeatResult, Standing, standings_of

# How long after a night's last change its tables may correct their reports of its latest round.
TO_CORRECT = timedelta(hours=6)


@dataclass(frozen=True, kw_only=True)
class NightTable(FeatureFacts):
    """The night and table that a room belongs to."""

    id: int
    night_code: str
    round: int
    number: int


@dataclass(frozen=True)
class EntrantFacts:
    """A frozen copy of an Entrant row."""

    id: int
    player_id: int | None
    name: str
    absence: str
    chosen_id: int | None
    former_ids: frozenset[int]  # The players whose phones they have moved from.

    @property
    def phones(self) -> frozenset[int]:
        """The id of every Player that the entrant has been in this night, one for each phone."""
        return self.former_ids | ({self.player_id} if self.player_id else set())


@dataclass(frozen=True)
class PlaceFacts:
    """A frozen copy of a Place row."""

    seat: int
    entrant_id: int | None
    score: int
    won: bool
    gave_up: bool
    away: bool
    stand_in: bool

    @property
    def unattended(self) -> bool:
        """Whether nobody is playing this seat, and it has not been given up."""
        return (self.entrant_id is None or self.away or self.stand_in) and not self.gave_up


class Outcome(NamedTuple):
    """A game's result: each seat's score, and the seats that won."""

    scores: tuple[int, ...]
    winners: Side

    @classmethod
    def of_sides(
        cls, rules: Rules, scores: Sequence[int], winners: Side | None = None
    ) -> "Outcome":
        """The result with a score for each side. With no `winners`, the best score wins."""
        by_seat = tuple(scores[rules.side_number(seat)] for seat in rules.seats)
        if winners is None:
            winners = rules.variant.winners(rules, rules.variant.merits(by_seat))
        return cls(by_seat, winners)

    @staticmethod
    def scores_in(result: str) -> str:
        """The part of a result's text that has its scores. It is empty for a game with none."""
        return result.rpartition("/")[0]

    def __str__(self) -> str:
        return "/".join(",".join(map(str, numbers)) for numbers in self)


class Bye(NamedTuple):
    """A win that an entrant was given for being left over in a round."""

    round: int
    entrant_id: int


@dataclass(frozen=True)
class TableFacts:
    """A frozen copy of a Table row, with its places."""

    id: int
    round: int
    number: int
    room_code: str | None  # None with real tiles, or once its game has been deleted.
    time_up_at: datetime | None
    time_called: bool
    decision: str
    plain_difference: bool
    places: tuple[PlaceFacts, ...]

    @property
    def playing(self) -> bool:
        return not self.decision

    @property
    def counts(self) -> bool:
        return self.decision not in ("", Decision.VOID)

    @property
    def overruled(self) -> bool:
        return self.decision in BY_THE_ORGANISER

    @property
    def has_score(self) -> bool:
        """False while nothing is known of a game that is played with real tiles."""
        return bool(self.counts or self.room_code or any(place.score for place in self.places))

    @property
    def result(self) -> str:
        """Its result as text, which a form sends back to say what its page showed."""
        if not self.counts:
            return self.decision
        winners = tuple(place.seat for place in self.places if place.won)
        return str(Outcome(tuple(place.score for place in self.places), winners))

    @property
    def scores(self) -> list[SeatResult]:
        return [
            SeatResult(
                each.entrant_id, each.score, each.won, each.gave_up and not self.plain_difference
            )
            for each in self.places
        ]

    def place_of(self, entrant: EntrantFacts) -> PlaceFacts | None:
        return next((place for place in self.places if place.entrant_id == entrant.id), None)


@dataclass(frozen=True, eq=False)
class NightFacts:
    """A whole night: its settings, its entrants and every round's tables."""

    id: int
    code: str
    stamp: str  # A cache key, which changes whenever anything else here does.
    title: str
    organiser_id: int | None
    deputy_id: int | None
    deputy_token: str
    season_id: int | None
    season_code: str | None
    real_tiles: bool
    pairing: str
    rules: Rules
    timer: int
    minutes: int
    rounds_of_games: int
    round: int
    changed_at: datetime
    entrants: dict[int, EntrantFacts]  # By id, in the order that they came.
    tables: tuple[TableFacts, ...]  # Of every round.
    byes: tuple[Bye, ...]

    def tables_of(self, round_number: int) -> list[TableFacts]:
        return [table for table in self.tables if table.round == round_number]

    def byes_of(self, round_number: int) -> list[EntrantFacts]:
        return [self.entrants[bye.entrant_id] for bye in self.byes if bye.round == round_number]

    @cached_property
    def current_tables(self) -> list[TableFacts]:
        return self.tables_of(self.round)

    @cached_property
    def tables_playing(self) -> list[TableFacts]:
        return [table for table in self.current_tables if table.playing]

    @property
    def has_rounds_left(self) -> bool:
        return self.round < self.rounds_of_games

    @property
    def has_results(self) -> bool:
        return any(table.counts for table in self.tables) or bool(self.byes)

    @property
    def over(self) -> bool:
        return not (self.has_rounds_left or self.tables_playing)

    @property
    def time_up_at(self) -> datetime | None:
        return max((t.time_up_at for t in self.tables_playing if t.time_up_at), default=None)

    @property
    def time_called(self) -> bool:
        return any(table.time_called for table in self.tables_playing)

    @cached_property
    def present(self) -> list[EntrantFacts]:
        """The entrants who will be in the next round."""
        return [entrant for entrant in self.entrants.values() if not entrant.absence]

    @property
    def fewest_to_start(self) -> int:
        """The entrants that the next round needs: fewer after the first, as people go home."""
        if not self.round:
            return FEWEST_ENTRANTS
        return self.rules.players if self.real_tiles else 2

    @cached_property
    def ever_seated(self) -> set[int | None]:
        """The ids of the entrants who have had a table or a bye."""
        seated = {place.entrant_id for table in self.tables for place in table.places}
        return seated | {bye.entrant_id for bye in self.byes}

    @cached_property
    def standings(self) -> list[Standing]:
        ranked = [e.id for e in self.entrants.values() if not e.absence or e.id in self.ever_seated]
        games = (table.scores for table in self.tables if table.counts)
        return standings_of(self.rules, ranked, games, (bye.entrant_id for bye in self.byes))

    @cached_property
    def duplicates(self) -> list[tuple[EntrantFacts, EntrantFacts]]:
        """Pairs of entrants such as Bo and Bo 2, who may be one person on two phones."""
        named = {each.name: each for each in self.entrants.values() if each.player_id}
        return [(named[name], named[copy]) for name, copy in numbered_copies(named)]

    def is_duplicate(self, one: EntrantFacts, other: EntrantFacts) -> bool:
        return (one, other) in self.duplicates or (other, one) in self.duplicates

    def is_organiser(self, player_id: int | None) -> bool:
        """Whether the player runs the night, as its organiser or as the deputy."""
        return player_id is not None and player_id in (self.organiser_id, self.deputy_id)

    def entrant_of(self, player_id: int | None) -> EntrantFacts | None:
        entrants = self.entrants.values() if player_id else ()
        return next((entrant for entrant in entrants if entrant.player_id == player_id), None)

    def moved_from(self, player_id: int | None) -> list[EntrantFacts]:
        """The entrants who were on this player's phone, and are now on another."""
        left = (each for each in self.entrants.values() if player_id in each.former_ids)
        return [entrant for entrant in left if entrant.player_id != player_id]

    def organiser_plays_at(self, table: TableFacts) -> bool:
        seated = (self.entrants[place.entrant_id] for place in table.places if place.entrant_id)
        return any(self.is_organiser(phone) for entrant in seated for phone in entrant.phones)

    def includes(self, player_id: int | None) -> bool:
        return self.is_organiser(player_id) or self.entrant_of(player_id) is not None

    def table_of(self, entrant: EntrantFacts | None) -> TableFacts | None:
        """The entrant's table in the current round."""
        return next((t for t in self.current_tables if entrant and t.place_of(entrant)), None)

    def table_in_play(self, entrant: EntrantFacts | None) -> TableFacts | None:
        """The table at which the entrant is playing on their phone now, if any."""
        table = None if self.real_tiles else self.table_of(entrant)
        place = table.place_of(entrant) if table and entrant else None
        return table if table and table.playing and place and not place.gave_up else None

    def takes_report(self, table: TableFacts, now: datetime) -> bool:
        """Whether a table with real tiles may give its own result, or correct the one it gave."""
        may_correct = table.decision == Decision.REPORTED and now - self.changed_at < TO_CORRECT
        return self.real_tiles and table.round == self.round and (table.playing or may_correct)

    def is_free(self, place: PlaceFacts) -> bool:
        """Whether this seat may be given to a latecomer."""
        if self.real_tiles and place.entrant_id:
            return bool(self.entrants[place.entrant_id].absence)
        return place.unattended

    def chosen_by_both(self, entrant: EntrantFacts) -> EntrantFacts | None:
        """The entrant's fixed partner, even if one of the two is absent."""
        other = self.entrants.get(entrant.chosen_id or 0)
        return other if other and other.chosen_id == entrant.id else None

    def partner_of(self, entrant: EntrantFacts) -> EntrantFacts | None:
        """The entrant's fixed partner, if both are present."""
        other = self.chosen_by_both(entrant)
        return other if other and not (other.absence or entrant.absence) else None

    @cached_property
    def unpartnered(self) -> list[EntrantFacts]:
        """Those in a night of fixed pairs who still need a partner."""
        in_pairs = self.pairing == Pairing.PAIRS
        return [entrant for entrant in self.present if in_pairs and not self.partner_of(entrant)]
