"""Frozen copies of a room's rows. They hold no tiles, so any template may have them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from functools import cached_property
from itertools import compress

from games.engine import Rules
from games.engine.sides import Side, best_side
from games.models import Attention, Presence, Status
from games.models.games import LIVE

from .holders import Holder
from .policy import Policy

MISSES_BEFORE_GIVEN_UP = 3


@dataclass(frozen=True)
class MemberFacts:
    """A frozen copy of a Member row."""

    id: int
    player_id: int
    name: str
    removed: bool
    presence: int
    asks_for: int | None
    promised: bool
    declined: bool
    request_end: str
    phrase: str
    said_at: datetime | None

    @property
    def here(self) -> bool:
        return self.presence == Presence.HERE


@dataclass(frozen=True)
class SeatFacts:
    """A frozen copy of a Seat row."""

    id: int
    index: int
    name: str
    player_id: int | None
    level: str
    stand_in: bool
    sits_out: bool
    missed_turns: int
    attention: int
    ready: bool
    taken_from_id: int | None
    score: int
    won: bool
    face: str  # Its player's, if they have chosen one.

    @property
    def computer_plays(self) -> bool:
        return self.player_id is None or self.stand_in


@dataclass(frozen=True)
class Departure:
    """Someone who gave up a seat, or was replaced in it."""

    index: int  # Of the seat.
    name: str
    moves: int  # How many had been made in the round.
    player_id: int | None


@dataclass(frozen=True)
class RoundFacts:
    """A frozen copy of the latest Round row, without its tiles."""

    id: int
    number: int
    shown_seat: int | None
    undo_floor: int
    ended: bool
    choosers: tuple[str, ...]  # Who chose each move.
    finishers: tuple[Holder, ...] = ()  # Who held each seat when it ended. Empty until then.
    # The people who left a seat in this round, oldest first. A game against bots has none.
    gave_up: tuple[Departure, ...] = ()
    replaced: tuple[Departure, ...] = ()


@dataclass(frozen=True)
class Wins:
    """How many of the room's games someone has won."""

    name: str
    index: int  # Their seat's index, which is shown if the name is blank.
    games: int


@dataclass(frozen=True)
class RoundScore:
    """What a finished round did to each seat's score."""

    winner: int | None
    points: tuple[int, ...]
    totals: tuple[int, ...]


@dataclass(frozen=True)
class Ruling:
    """A table's result as its organiser decided it, by seat."""

    scores: tuple[int, ...]
    won: tuple[bool, ...]


@dataclass(frozen=True)
class FeatureFacts:
    """What the core needs to know from the feature that opened a room. A subclass may add more."""

    # After this, the game ends with its round if one side is ahead.
    time_up_at: datetime | None = None
    ruling: Ruling | None = None
    void: bool = False  # Whether the game counts for nobody.
    # The seat that a lobby has for each player that it expects. With all of them there, it starts.
    expected: Mapping[int, int] = field(default_factory=dict)


@dataclass(frozen=True, eq=False)
class RoomFacts:
    """Everything about a room and its current game, apart from the tiles."""

    id: int
    code: str
    mode: str
    occasion: str
    pace: str
    timer: int
    days: int
    host_id: int | None
    version: int
    moved_version: int
    bots_since: int | None
    due_at: datetime | None

    game_id: int
    game_number: int
    status: str
    assisted: bool
    rules: Rules
    seats: tuple[SeatFacts, ...]
    members: tuple[MemberFacts, ...]  # In the order that they came.
    round: RoundFacts | None
    setback: str
    policy: Policy
    feature: FeatureFacts
    offered_key: frozenset[int] = frozenset()  # The players whom this game offers a key.
    # These are read only between games.
    wins: tuple[Wins, ...] = ()
    round_scores: tuple[RoundScore, ...] = ()
    last_played: int | None = None  # The latest earlier game that has a round to replay.

    def is_stale(self, version: int | None, *, bots_count: bool = True) -> bool:
        """Whether there has been a move since a page was rendered at this version."""
        # A player may act twice running, so the turn alone cannot tell a repeat from a new move.
        oldest = self.moved_version if bots_count or self.bots_since is None else self.bots_since
        return version is not None and not oldest <= version <= self.version

    @property
    def winners(self) -> list[SeatFacts]:
        """The winning seats. An organiser's ruling overrides the game's own result."""
        ruling = self.feature.ruling
        won = ruling.won if ruling else [seat.won for seat in self.seats]
        return list(compress(self.seats, won))

    @property
    def online(self) -> bool:
        return self.policy.online

    @property
    def playing(self) -> bool:
        return self.status == Status.PLAYING

    @property
    def in_lobby(self) -> bool:
        return self.status == Status.LOBBY

    @property
    def over(self) -> bool:
        return self.status not in LIVE

    @property
    def mid_round(self) -> bool:
        """Whether hands have been dealt that are still secret."""
        return bool(self.playing and self.round and not self.round.ended)

    @property
    def paused(self) -> bool:
        """Whether deadlines have stopped, because everyone has missed their latest."""
        return bool(self.days and self.playing) and all(s.missed_turns for s in self.people)

    @property
    def leaders(self) -> Side:
        """The one side that is ahead, if there is one."""
        return best_side(self.rules.sides, self.rules.variant.merits([s.score for s in self.seats]))

    @cached_property
    def people(self) -> list[SeatFacts]:
        return [seat for seat in self.seats if seat.player_id is not None]

    @property
    def occupied(self) -> Sequence[SeatFacts]:
        """The seats that somebody holds. A lobby's bots sit down only when it starts."""
        return self.people if self.in_lobby else self.seats

    @property
    def covers(self) -> bool:
        """Whether several people share one screen, so that hands are covered between turns."""
        return self.policy.shared_screen and (len(self.people) > 1 or self.held_by_leaver)

    @property
    def held_by_leaver(self) -> bool:
        """Whether a shared device was last in the hands of someone who has given up."""
        shown = self.round.shown_seat if self.round and self.playing else None
        return shown is not None and self.seats[shown].player_id is None

    @property
    def waiting(self) -> list[MemberFacts]:
        """Members who have no seat, and no seat to take back."""
        unseated = (m for m in self.members if not m.removed and not self.seats_of(m.player_id))
        return [member for member in unseated if not self.seat_taken_from(member)]

    @property
    def in_line(self) -> list[MemberFacts]:
        """The waiting members who get the next open seats."""
        return [m for m in self.waiting if m.here and (m.asks_for is not None or not m.declined)]

    @cached_property
    def present(self) -> list[SeatFacts]:
        return [seat for seat in self.people if self.presence_of(seat) == Presence.HERE]

    @property
    def unready(self) -> list[SeatFacts]:
        """The seats that the next round, or a rematch, is waiting for."""
        watching = (seat for seat in self.present if seat.attention != Attention.IDLE)
        return [seat for seat in watching if not (seat.ready or seat.stand_in)]

    @property
    def may_change_level(self) -> bool:
        """Whether the next game may be against another level: one person plays the computer."""
        return self.policy.rematch and not self.online and len(self.people) == 1

    def opponents_of(self, seat: SeatFacts) -> list[SeatFacts]:
        return [each for each in self.seats if each.index not in self.rules.side_of(seat.index)]

    def seats_of(self, player_id: int | None) -> list[SeatFacts]:
        return [seat for seat in self.people if seat.player_id == player_id]

    def member(self, player_id: int | None) -> MemberFacts | None:
        return self._members_by_player.get(player_id)

    @cached_property
    def _members_by_player(self) -> dict[int | None, MemberFacts]:
        return {member.player_id: member for member in self.members}

    def seat_taken_from(self, member: MemberFacts | None) -> SeatFacts | None:
        return next((s for s in self.seats if member and s.taken_from_id == member.id), None)

    def presence_of(self, seat: SeatFacts) -> int:
        if not self.online or seat.player_id is None:
            return Presence.HERE
        member = self.member(seat.player_id)
        return member.presence if member else Presence.GONE

    def is_away(self, seat: SeatFacts) -> bool:
        """Whether the seat's player is disconnected, or has ignored the idle warning."""
        absent = self.presence_of(seat) != Presence.HERE and not self.policy.over_days
        return absent or seat.attention == Attention.IDLE

    def is_overdue(self, seat: SeatFacts) -> bool:
        """Whether the others may count the game as given up by the seat's player."""
        return self.policy.over_days and seat.missed_turns >= MISSES_BEFORE_GIVEN_UP

    def is_host(self, player_id: int | None) -> bool:
        return player_id is not None and player_id == self.host_id

    def is_free(self, seat: SeatFacts) -> bool:
        """Whether someone watching may ask for this seat."""
        unattended = seat.player_id is None or self.presence_of(seat) >= Presence.LONG_ABSENT
        return self.policy.taking_over and unattended

    def hand_is_known(self, seat: SeatFacts, apart_from: int | None = None) -> bool:
        """Whether a person, apart from this player, has held the seat's hand in play."""
        if not (self.round and self.mid_round):
            return False
        left = (*self.round.gave_up, *self.round.replaced)
        held_earlier = any(
            each.index == seat.index and (each.player_id is None or each.player_id != apart_from)
            for each in left
        )
        return held_earlier or seat.player_id not in (None, apart_from)

    def is_promised(self, seat: SeatFacts, apart_from: int | None) -> bool:
        """Whether the seat is promised to a connected member other than this player."""
        others = (each for each in self.waiting if each.here and each.player_id != apart_from)
        return any(each.promised and each.asks_for == seat.index for each in others)

    def may_admit(self, player_id: int | None) -> bool:
        """Whether the player may answer seat requests: the host, or if away, anyone seated."""
        host, seated = self.member(self.host_id), bool(self.seats_of(player_id))
        return self.is_host(player_id) or (
            seated and not (host and host.here and not self._host_idle)
        )

    def may_take_over_hosting(self, player_id: int | None) -> bool:
        host = self.member(self.host_id)
        gone = (
            host
            and not self.policy.over_days
            and (host.presence == Presence.GONE or self._host_idle)
        )
        return bool(gone and self.seats_of(player_id) and not self.is_host(player_id))

    def may_have_stand_in(self, seat: SeatFacts) -> bool:
        absent = self.presence_of(seat) >= Presence.ABSENT or seat.attention == Attention.IDLE
        return self.policy.calling_stand_ins and absent and not seat.computer_plays

    @property
    def _host_idle(self) -> bool:
        return any(seat.attention == Attention.IDLE for seat in self.seats_of(self.host_id))
